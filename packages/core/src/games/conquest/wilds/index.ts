export { gloryForLastBlow, shareOfHoard } from './strikeWild.ts';
export { dangerOf, leaderInGlory, wildRow, wildRulesOf, wildsOf } from './wilds.ts';
