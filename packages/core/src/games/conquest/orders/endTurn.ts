import type { Dice } from '../../../dice/Dice.ts';
import { keysOf } from '../../../records.ts';
import { countHoldings } from '../ages/trials.ts';
import { restOf } from '../arts/perks.ts';
import type { Draft } from '../Draft.ts';
import { enemyOf } from '../state.ts';
import { beginTurn } from '../turns/beginTurn.ts';
import { endRound } from '../turns/endRound.ts';
import { heal } from '../units/combat.ts';
import { fullHP, unitsAt } from '../units/units.ts';
import type { OrderRule, Orders } from './Order.ts';

export const endTurn: OrderRule<Orders['endTurn']> = {
  whyNot: () => undefined,

  carryOut(draft: Draft, _: unknown, dice: Dice): void {
    const { active, starter, sides } = draft.state;
    rest(draft);
    countHoldings(draft, active);
    if (sides[active].decree === 'force') draft.setSide(active, { decree: 'spent' });
    if (active !== starter) endRound(draft, dice);
    if (!draft.state.outcome) beginTurn(draft, enemyOf(active));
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
    else if (unit.hp < fullHP(draft.state, unit)) heal(draft, unit, restOf(state, unit), 'rested');
  }
}
