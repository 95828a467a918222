/** Both sides' chances in whole percents that add up. Only a certainty reads 0 or 100. */
export function percentsOf(chance: number): readonly [number, number] {
  const rounded = Math.round(chance * 100);
  const first = chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
  return [first, 100 - first];
}
