/** "Archer ×2, Rider". */
export function tally(names: readonly string[]): string {
  return [...new Set(names)]
    .map((name) => {
      const { length } = names.filter((other) => other === name);
      return length > 1 ? `${name}\u00a0×${length}` : name;
    })
    .join(', ');
}
