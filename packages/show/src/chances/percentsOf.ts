/**
 * Both sides' chances in whole percents that add up. Only a certainty reads 0 or 100.
 * It rounds the favourite's, so a side reads the same whichever of the two is given.
 */
export function percentsOf(chance: number): readonly [number, number] {
  const greater = Math.max(chance, 1 - chance);
  const favourite = Math.min(greater < 1 ? 99 : 100, Math.round(100 * greater));
  return chance >= 0.5 ? [favourite, 100 - favourite] : [100 - favourite, favourite];
}
