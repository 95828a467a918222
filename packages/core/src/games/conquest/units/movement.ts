import { isFor, perksOf, strideOf } from '../arts/perks.ts';
import type { Coord } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import type { Conquest, UnitState } from '../state.ts';
import { hasMonster, inReach, isMilitary, isOccupied } from './units.ts';

/** Where one move could take the unit, whether or not it still has that move. */
export function destinations(state: Conquest, unit: UnitState): Coord[] {
  const atlas = Atlas.of(state);
  const moves = strideOf(state, unit);
  const knowsTrails = perksOf(state, unit.side, 'trails').some((perk) => isFor(perk, unit));
  const reached = new Set([unit.at]);
  let frontier = [unit.at];
  for (let step = 0; step < moves; step++) {
    const next: Coord[] = [];
    for (const from of frontier) {
      for (const to of atlas.exits(from)) {
        if (reached.has(to) || hasMonster(state, to)) continue;
        reached.add(to);
        if (knowsTrails || atlas.terrainAt(to) !== 'forest') next.push(to);
      }
    }
    frontier = next;
  }
  reached.delete(unit.at);
  return [...reached].filter((to) => inReach(unit.at, to, moves) && !isBarred(state, unit, to));
}

export function isBarred(state: Conquest, unit: UnitState, at: Coord): boolean {
  return isMilitary(unit) && isOccupied(state, at, unit.side);
}
