import { roundsLeftInAge } from '../ages/ages.ts';
import { Draft } from '../Draft.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type Side } from '../state.ts';
import { beginTurn } from '../turns/beginTurn.ts';
import { unitsOf } from '../units/units.ts';

/** How a waiting side's turn would begin if neither the enemy nor the wilds did any more. Undefined if it would have none. */
export function nextTurn(state: Conquest, side: Side): Conquest | undefined {
  const enemy = enemyOf(side);
  const opensRound = side === state.starter;
  if (state.outcome || state.active === side) return undefined;
  if (opensRound && state.round >= rulesOf(state).lastRound) return undefined;
  const draft = new Draft({ ...state, fight: undefined, foray: undefined });
  for (const { id, orders } of unitsOf(state, enemy)) if (orders) draft.setOrders(id, undefined);
  if (state.sides[enemy].decree) draft.setSide(enemy, { decree: 'spent' });
  if (opensRound) draft.set({ round: state.round + 1 });
  if (opensRound && roundsLeftInAge(state) === 0) draft.setSide(side, { decree: undefined });
  beginTurn(draft, side);
  return draft.state.outcome ? undefined : draft.state;
}
