import type { Coord } from './map/coords.ts';
import { Atlas } from './map/terrain.ts';
import { destinations } from './movement.ts';
import type { Conquest, UnitState } from './state.ts';
import { isMilitary, statsOf } from './units.ts';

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
