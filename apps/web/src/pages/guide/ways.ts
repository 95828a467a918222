import { keysOf } from '@lairlands/core';
import { type Conquest, type Order, type UnitKind, type UnitState, whyNot } from '@lairlands/core/conquest';
import { plansOf } from '@lairlands/core/conquest/advice';
import { whyNotFound } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import { legalOrders } from '@lairlands/core/conquest/orders';
import { destinations, mayMove, unitsOf } from '@lairlands/core/conquest/units';
import type { ActionId } from '@lairlands/core/fight';
import { CITY_SITE } from './positions.ts';

// How the pupil's side could do a thing in this turn. Each gives no orders if it cannot.

function own(state: Conquest, kind?: UnitKind): UnitState[] {
  return unitsOf(state, 'blue').filter((unit) => unit.kind === (kind ?? unit.kind));
}

export function firstLegal(state: Conquest, fits: (order: Order) => boolean): Order[] {
  return legalOrders(state).filter(fits).slice(0, 1);
}

export function toEndTurn(state: Conquest): Order[] {
  return whyNot(state, { type: 'endTurn' }) ? [] : [{ type: 'endTurn' }];
}

/** By a unit of that kind, or by any. */
export function toMove(
  state: Conquest,
  isGoal: (at: Coord, unit: UnitState) => boolean,
  kind?: UnitKind,
): Order[] {
  return own(state, kind)
    .filter(mayMove)
    .flatMap((unit) =>
      destinations(state, unit)
        .filter((at) => isGoal(at, unit))
        .map((at): Order => ({ type: 'move', unit: unit.id, at })),
    )
    .slice(0, 1);
}

export function toCitySite(state: Conquest): Order[] {
  const isSite = (at: Coord): boolean => !whyNotFound(state, at, 'blue');
  const best = toMove(state, (at) => at === CITY_SITE && isSite(at), 'settler');
  return best.length > 0 ? best : toMove(state, isSite, 'settler');
}

/** A civilian's own action where it stands, or else a step to where `toSite` leads. */
export function toWork(state: Conquest, kind: UnitKind, toSite: (state: Conquest) => Order[]): Order[] {
  const ids = own(state, kind).map(({ id }) => id);
  const here = firstLegal(state, (order) => order.type === 'act' && ids.includes(order.unit));
  return here.length > 0 ? here : toSite(state);
}

/** By a unit of that kind, or by any. */
export function toStrike(state: Conquest, targets: readonly Coord[], kind?: UnitKind): Order[] {
  const [plan] = own(state, kind).flatMap((unit) => {
    const plans = plansOf(state, unit, false);
    return targets.flatMap((at) => plans.get(at) ?? []);
  });
  return plan ? [...(plan.move ? [plan.move] : []), plan.action] : [];
}

export function enemies(state: Conquest, kind: UnitKind): Coord[] {
  return unitsOf(state, 'red').flatMap((unit) => (unit.kind === kind ? unit.at : []));
}

export function toStrikeWild(state: Conquest): Order[] {
  return toStrike(state, keysOf(state.wilds ?? {}));
}

/** Into the lair, and there a die on `action` if one can be, and on Guard if not. */
export function toFight(state: Conquest, action: ActionId = 'attack'): Order[] {
  if (!state.foray) return toStrike(state, keysOf(state.lairs), 'hero');
  const spends = [action, 'guard'].flatMap((id) =>
    firstLegal(state, (order) => order.type === 'spend' && order.action === id),
  );
  return [spends[0] ?? { type: 'endRound' }];
}
