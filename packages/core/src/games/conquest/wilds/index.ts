export { describeWild } from './describeWild.ts';
export { gloryForLastBlow, shareOfHoard } from './strikeWild.ts';
export { dangerOf, dragonWakesIn, landingOf, leaderInGlory, wildRow, wildRulesOf, wildsOf } from './wilds.ts';
