import { keysOf } from '../../../records.ts';
import type { Outcome } from '../../Game.ts';
import type { Draft } from '../Draft.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, seatOf } from '../state.ts';
import { beginTurn } from '../turns/beginTurn.ts';
import { heal } from '../units/combat.ts';
import { fullHP, statsOf, unitsAt } from '../units/units.ts';
import type { OrderRule, Orders } from './Order.ts';

export const endTurn: OrderRule<Orders['endTurn']> = {
  whyNot: () => undefined,

  carryOut(draft: Draft): void {
    rest(draft);
    const { active, starter, round } = draft.state;
    const next = enemyOf(active);
    if (next === starter) {
      const outcome = verdict(draft.state);
      draft.set(outcome ? { outcome } : { round: round + 1 });
      if (outcome) return;
    }
    beginTurn(draft, next);
  },
};

function rest(draft: Draft): void {
  const { state } = draft;
  // Tile by tile: in order of recruiting, the events would tell an enemy under fog which unit is older.
  const units = keysOf(state.stacks)
    .sort()
    .flatMap((at) => unitsAt(state, at));
  for (const unit of units.filter(({ side }) => side === state.active)) {
    if (unit.orders) draft.setOrders(unit.id, undefined);
    else if (unit.hp < fullHP(draft.state, unit)) {
      heal(draft, unit, statsOf(state, unit).rest, 'rested');
    }
  }
}

/** How the match ends with this round, if it does. */
export function verdict(state: Conquest): Outcome | undefined {
  const { round, gloryGoal } = state;
  const { blue, red } = state.sides;
  const lastRound = round >= rulesOf(state).lastRound;
  if (blue.glory === red.glory) return lastRound ? { reason: 'roundLimit' } : undefined;
  const winner = seatOf(blue.glory > red.glory ? 'blue' : 'red');
  if (Math.max(blue.glory, red.glory) >= gloryGoal) return { winner, reason: 'glory' };
  return lastRound ? { winner, reason: 'roundLimit' } : undefined;
}
