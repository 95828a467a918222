import type { Conquest } from '@lairlands/core/conquest';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';

type Distances = ReadonlyMap<Coord, number>;

const UNREACHABLE = 99;
const known = new WeakMap<Atlas, Map<string, Map<Coord, Distances>>>();

/** Steps over land and round living monsters. They are worked out once for each goal and set of lairs. */
export function walkingIn(state: Conquest): (from: Coord, goal: Coord) => number {
  const atlas = Atlas.of(state);
  const byLairs = known.get(atlas) ?? new Map<string, Map<Coord, Distances>>();
  known.set(atlas, byLairs);
  const lairs = Object.keys(state.lairs).join();
  const byGoal = byLairs.get(lairs) ?? new Map<Coord, Distances>();
  byLairs.set(lairs, byGoal);

  return (from, goal) => {
    let distances = byGoal.get(goal);
    if (!distances) {
      const steps = new Map<Coord, number>();
      for (const [at, before] of atlas.ways(goal, (tile) => tile in state.lairs))
        steps.set(at, (steps.get(before) ?? -1) + 1);
      distances = steps;
      byGoal.set(goal, distances);
    }
    return distances.get(from) ?? UNREACHABLE;
  };
}
