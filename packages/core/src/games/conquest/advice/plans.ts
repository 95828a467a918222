import { NO_DICE } from '../../../dice/Dice.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { type Action, actionsOf, movesOf } from '../orders/legalOrders.ts';
import type { Order } from '../orders/Order.ts';
import { playOrder } from '../orders/playOrder.ts';
import { skillOf } from '../orders/skill.ts';
import type { Conquest, UnitState } from '../state.ts';
import { isMilitary, unitById } from '../units/units.ts';
import { type Forecast, forecast } from './forecast.ts';

/** A way for a unit to bring one of its actions to bear on a tile this turn. */
export interface Plan {
  /** Absent when the unit can act from where it stands. */
  readonly move?: Order<'move'>;
  readonly action: Action;
  readonly forecast?: Forecast;
}

/** The plan for each tile that a military unit can attack or fight, or else use its skill on. */
export function plansOf(state: Conquest, unit: UnitState, useSkill: boolean): Map<Coord, Plan> {
  const plans = new Map<Coord, Plan>();
  if (!isMilitary(unit) || unit.arrows === 0) return plans;
  for (const move of [undefined, ...movesOf(state, unit)]) {
    const moved = move ? playOrder(state, move, NO_DICE) : { ok: true as const, state };
    if (!moved.ok) continue;
    for (const action of actionsOf(moved.state, unitById(moved.state, unit.id))) {
      if ((action.type === 'skill') !== useSkill) continue;
      // Walking onto a tile to heal there would find the healer herself, whoever was pointed at.
      if (move?.at === action.at && action.type === 'skill' && skillOf(state, unit.side).type === 'mend')
        continue;
      const plan = {
        move,
        action,
        forecast: action.type === 'fight' ? undefined : forecast(moved.state, action),
      };
      const known = plans.get(action.at);
      if (!known || (known.move && merit(unit, plan) > merit(unit, known))) plans.set(action.at, plan);
    }
  }
  return plans;
}

/** The hardest blow first, then the most distance from the target, then the shortest walk. */
function merit(unit: UnitState, { move, action, forecast }: Plan): number {
  const from = move?.at ?? unit.at;
  return (forecast?.amount ?? 0) * 1000 + stepsBetween(from, action.at) * 10 - stepsBetween(unit.at, from);
}
