import { ageOf } from '../ages/ages.ts';
import { Draft } from '../Draft.ts';
import { type Conquest, enemyOf, type Side } from '../state.ts';
import { beginTurn } from '../turns/beginTurn.ts';
import { renewAge } from '../turns/endRound.ts';

/** Beyond the number of any sighting, so that a returning hero takes no id that is in use. */
const UNUSED_SERIAL = 1e9;

/**
 * The position in which the enemy gives its next orders, after its captures, its income and its hero's return. The
 * wilds have not stirred in it, since the side's own orders may yet change what they do.
 */
export function enemyTurn(state: Conquest, side: Side): Conquest {
  if (state.active !== side) return state;
  const enemy = enemyOf(side);
  const draft = new Draft({ ...state, round: state.round + (enemy === state.starter ? 1 : 0) });
  if (ageOf(draft.state) > ageOf(state)) renewAge(draft);
  // Their gold is unknown under fog, and wilds may change it, so nobody can be counted on to desert.
  if (state.seenBy === side || state.wilds)
    draft.setSide(enemy, { gold: Infinity, unitsRaised: UNUSED_SERIAL });
  beginTurn(draft, enemy);
  return draft.state;
}
