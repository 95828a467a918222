export { describeWild } from './describeWild.ts';
export { gloryForLastBlow, shareOfHoard } from './strikeWild.ts';
export { dangerOf, dragonWakesIn, landingOf, wildRow, wildRulesOf, wildsOf } from './wilds.ts';
