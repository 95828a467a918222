import { strideOf } from '../arts/perks.ts';
import { citiesOf, shrinesOf } from '../economy/cities.ts';
import { byRow, type Coord } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Side, SideState } from '../state.ts';
import { statsOf, unitsOf } from '../units/units.ts';

/** A sight, with all else that it follows from and that can change in a match. */
interface CachedSight {
  readonly cities: Conquest['cities'];
  readonly shrines: Conquest['shrines'];
  readonly own: SideState;
  readonly sight: ReadonlySet<Coord>;
}

/** By the units, which the several states that one order passes through mostly share. */
const known: Record<Side, WeakMap<Conquest['units'], CachedSight>> = {
  blue: new WeakMap(),
  red: new WeakMap(),
};

/** The tiles that a side would see under fog. */
export function sightOf(state: Conquest, side: Side): ReadonlySet<Coord> {
  const { units, cities, shrines, sides } = state;
  const last = known[side].get(units);
  if (last?.cities === cities && last.shrines === shrines && last.own === sides[side]) return last.sight;
  const atlas = Atlas.of(state);
  const sight = new Set<Coord>();
  const lookFrom = (at: Coord, steps: number): void => {
    for (const tile of atlas.within(at, steps)) sight.add(tile);
  };
  // A unit sees as far as it can walk or strike, or a refused order would tell what the fog hides.
  for (const unit of unitsOf(state, side)) {
    const { sight: steps, range } = statsOf(state, unit);
    lookFrom(unit.at, Math.max(steps, range, strideOf(state, unit)));
  }
  const { placeSight } = rulesOf(state);
  for (const at of [...citiesOf(state, side), ...shrinesOf(state, side)]) lookFrom(at, placeSight);
  known[side].set(units, { cities, shrines, own: sides[side], sight });
  return sight;
}

/** The tiles in a side's sight that have units, row by row. */
export function stacksInSight(state: Conquest, side: Side): Coord[] {
  const sight = sightOf(state, side);
  return Object.keys(state.stacks)
    .filter((at) => sight.has(at))
    .sort(byRow);
}

/** Whether a side watched what an order did on a tile: losing the last lookout there is itself seen. */
export function watched(side: Side, at: Coord, before: Conquest, after: Conquest): boolean {
  return sightOf(before, side).has(at) || sightOf(after, side).has(at);
}

export function liftsFog(side: Side, before: Conquest, after: Conquest): boolean {
  const seen = sightOf(before, side);
  return [...sightOf(after, side)].some((at) => !seen.has(at));
}
