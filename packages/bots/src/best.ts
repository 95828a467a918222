/** The first item with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let [winner, top]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = score(item);
    if (value <= top) continue;
    winner = item;
    top = value;
  }
  return winner;
}
