const NONE = -1;

/** Edmonds' search from one unpaired vertex for a path along which swapping pairs makes one more. */
function augment(neighbours: readonly (readonly number[])[], mates: number[], root: number): void {
  const parents = mates.map(() => NONE);
  /** An odd cycle, a blossom, is searched as if it were the one vertex at its base. */
  const bases = mates.map((_, vertex) => vertex);
  // A set's iterator also visits what is added on the way.
  const outer = new Set([root]);
  const mateOf = (vertex: number): number => mates[vertex] ?? NONE;
  const parentOf = (vertex: number): number => parents[vertex] ?? NONE;
  const baseOf = (vertex: number): number => bases[vertex] ?? NONE;

  const basesToRoot = (vertex: number): number[] =>
    vertex === NONE ? [] : [baseOf(vertex), ...basesToRoot(parentOf(mateOf(baseOf(vertex))))];

  const shrink = (one: number, other: number): void => {
    const above = basesToRoot(one);
    const base = basesToRoot(other).find((each) => above.includes(each)) ?? root;
    const blossom = new Set<number>();
    const climb = (vertex: number, from: number): void => {
      if (baseOf(vertex) === base) return;
      const mate = mateOf(vertex);
      blossom.add(baseOf(vertex)).add(baseOf(mate));
      parents[vertex] = from;
      climb(parentOf(mate), mate);
    };
    climb(one, other);
    climb(other, one);
    for (const [vertex, own] of bases.entries()) {
      if (!blossom.has(own)) continue;
      bases[vertex] = base;
      outer.add(vertex);
    }
  };

  const swapFrom = (vertex: number): void => {
    const parent = parentOf(vertex);
    const next = mateOf(parent);
    [mates[vertex], mates[parent]] = [parent, vertex];
    if (next !== NONE) swapFrom(next);
  };

  for (const vertex of outer) {
    for (const next of neighbours[vertex] ?? []) {
      if (baseOf(vertex) === baseOf(next) || mateOf(vertex) === next) continue;
      if (outer.has(next)) shrink(vertex, next);
      else if (parentOf(next) === NONE) {
        parents[next] = vertex;
        if (mateOf(next) === NONE) {
          swapFrom(next);
          return;
        }
        outer.add(mateOf(next));
      }
    }
  }
}

/** How many pairs can be made at once, of those who may meet: the size of a maximum matching. */
export function mostPairs<T>(players: readonly T[], mayMeet: (one: T, other: T) => boolean): number {
  const mates = players.map(() => NONE);
  // Pairing off whoever comes first nearly always leaves nobody over, and then no search is needed.
  for (const [vertex, one] of players.entries()) {
    if (mates[vertex] !== NONE) continue;
    const mate = players.findIndex((other, at) => at > vertex && mates[at] === NONE && mayMeet(one, other));
    if (mate !== NONE) [mates[vertex], mates[mate]] = [mate, vertex];
  }
  if (mates.includes(NONE)) {
    const neighbours = players.map((one) =>
      players.flatMap((other, vertex) => (one !== other && mayMeet(one, other) ? [vertex] : [])),
    );
    for (const vertex of mates.keys()) if (mates[vertex] === NONE) augment(neighbours, mates, vertex);
  }
  return mates.filter((mate) => mate !== NONE).length / 2;
}
