import type { Coord } from './map/coords.ts';
import { Atlas } from './map/terrain.ts';
import { destinations } from './movement.ts';
import { type Conquest, enemyOf, type Side, type UnitState } from './state.ts';
import { isMilitary, statsOf, unitsOf } from './units.ts';

/** The tiles that a unit could attack in a fresh turn, with one move first. */
export function strikeZone(state: Conquest, unit: UnitState): Set<Coord> {
  const zone = new Set<Coord>();
  if (!isMilitary(unit) || unit.arrows === 0) return zone;
  const atlas = Atlas.of(state);
  const { range } = statsOf(state, unit);
  for (const from of [unit.at, ...destinations(state, unit)]) {
    for (const at of atlas.within(from, range)) zone.add(at);
  }
  return zone;
}

/** Every tile that the enemies in this position could attack in their next turn. */
export function threatsTo(state: Conquest, side: Side): Set<Coord> {
  return new Set(unitsOf(state, enemyOf(side)).flatMap((unit) => [...strikeZone(state, unit)]));
}
