import { strideOf } from '../arts/perks.ts';
import { citiesOf, shrinesOf } from '../economy/cities.ts';
import type { Coord } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Side } from '../state.ts';
import { statsOf, unitsOf } from '../units/units.ts';

const known: Record<Side, WeakMap<Conquest, ReadonlySet<Coord>>> = {
  blue: new WeakMap(),
  red: new WeakMap(),
};

/** The tiles that a side would see under fog. */
export function sightOf(state: Conquest, side: Side): ReadonlySet<Coord> {
  const cached = known[side].get(state);
  if (cached) return cached;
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
  known[side].set(state, sight);
  return sight;
}

/** Whether a side watched what an order did on a tile: losing the last lookout there is itself seen. */
export function watched(side: Side, at: Coord, before: Conquest, after: Conquest): boolean {
  return sightOf(before, side).has(at) || sightOf(after, side).has(at);
}

export function liftsFog(side: Side, before: Conquest, after: Conquest): boolean {
  const seen = sightOf(before, side);
  return [...sightOf(after, side)].some((at) => !seen.has(at));
}
