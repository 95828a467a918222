import { distance } from '../../../realm/reach.ts';
import { citiesOf } from '../economy/cities.ts';
import { tileYield } from '../economy/income.ts';
import { type Coord, xOf, yOf } from '../map/coords.ts';
import { Atlas, isLand } from '../map/terrain.ts';
import type { Order } from '../orders/Order.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Duty, DutyEnd, Side, UnitId, UnitState } from '../state.ts';
import { destinations } from '../units/movement.ts';
import { hasMonster, mayMove } from '../units/units.ts';
import { likelyThreatsTo } from './likelyThreats.ts';
import { plansOf } from './plans.ts';

export interface DutyStep {
  readonly orders: readonly Order[];
  /** Why the duty is over, if it is. */
  readonly ends?: DutyEnd;
}

/** For each tile that the unit can reach in time, where it stands the turn before. Of equal ways, the one that heads for `goal`. */
function legsFrom(state: Conquest, unit: UnitState, goal: Coord = unit.at): Map<Coord, Coord> {
  const cameFrom = new Map([[unit.at, unit.at]]);
  const offCourse = (at: Coord): number => distance(xOf(at) - xOf(goal), yOf(at) - yOf(goal));
  for (const at of cameFrom.keys()) {
    const onward = destinations(state, { ...unit, at }).sort((a, b) => offCourse(a) - offCourse(b));
    for (const next of onward) if (!cameFrom.has(next)) cameFrom.set(next, at);
  }
  return cameFrom;
}

function retrace(legs: Map<Coord, Coord>, from: Coord, to: Coord): Coord[] {
  const route: Coord[] = [];
  for (let at: Coord | undefined = to; legs.has(to) && at && at !== from; at = legs.get(at))
    route.unshift(at);
  return route;
}

/** Where the unit would end each turn on the quickest way to a tile. Empty if there is none. */
export function routeTo(state: Conquest, unit: UnitState, to: Coord): Coord[] {
  return retrace(legsFrom(state, unit, to), unit.at, to);
}

/** The tiles by a side's cities that would give gold if they were improved. */
export function fallowLand(state: Conquest, side: Side): Coord[] {
  const atlas = Atlas.of(state);
  return citiesOf(state, side)
    .flatMap((city) => atlas.within(city, 1))
    .filter((at) => !state.improved[at] && !hasMonster(state, at) && isLand(atlas.terrainAt(at)));
}

/** A unit in danger walks on out of it, unless it could strike instead. A duty that only a tab keeps always waits. */
function mayWalkAway(state: Conquest, unit: UnitState): boolean {
  return rulesOf(state).standingOrders === true && plansOf(state, unit, false).size === 0;
}

/** This turn's part of a duty. It stops rather than lead the unit where the enemy could strike it with what it has. */
export function stepOfDuty(state: Conquest, unit: UnitState, duty: Duty): DutyStep {
  const threats = duty.type === 'march' && duty.fresh ? new Set() : likelyThreatsTo(state, unit.side, unit);
  const exposed = threats.has(unit.at);
  if (exposed && !mayWalkAway(state, unit)) return { orders: [], ends: 'danger' };
  const legs = legsFrom(state, unit, duty.type === 'march' ? duty.to : undefined);
  const turnsTo = (at: Coord): number => Math.max(mayMove(unit) ? 1 : 0, retrace(legs, unit.at, at).length);
  const goal =
    duty.type === 'march'
      ? duty.to
      : fallowLand(state, unit.side)
          .filter((at) => legs.has(at) && !threats.has(at))
          .sort((a, b) => turnsTo(a) - turnsTo(b) || tileYield(state, b) - tileYield(state, a))[0];
  if (!goal) return { orders: [], ends: exposed ? 'danger' : 'noWork' };
  if (!legs.has(goal)) return { orders: [], ends: exposed || threats.has(goal) ? 'danger' : 'blocked' };

  const [next = unit.at] = mayMove(unit) ? routeTo(state, unit, goal) : [];
  if (threats.has(next)) return { orders: [], ends: 'danger' };
  const orders: Order[] = next === unit.at ? [] : [{ type: 'move', unit: unit.id, at: next }];
  if (next !== goal) return { orders };
  return duty.type === 'march'
    ? { orders, ends: 'arrived' }
    : { orders: [...orders, { type: 'act', unit: unit.id, at: goal }] };
}

/** The units whose turn an undo has wound back, or which it has put back on the map. */
export function unitsTakenBack(before: Conquest, after: Conquest): UnitId[] {
  return Object.values(after.units)
    .filter(
      ({ id, side, orders }) =>
        side === after.active && (!before.units[id] || before.units[id].orders !== orders),
    )
    .map(({ id }) => id);
}
