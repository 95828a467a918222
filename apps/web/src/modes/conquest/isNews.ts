import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';
import type { Peril } from '@lairlands/core/conquest/advice';

/** Whether a peril of `side` is worth an alarm. A place cannot fall after the match has ended. */
export function isNews(state: Conquest, side: Side, peril: Peril): boolean {
  const { ages, lastRound } = rulesOf(state);
  const opensRound = side === state.starter && side === state.active;
  const enemyTurnsToCome = lastRound - state.round + Number(opensRound);
  if (peril.type === 'siege') return peril.turnsLeft <= enemyTurnsToCome;
  if (peril.type === 'seizure') return enemyTurnsToCome > 0;
  // With ages, an omen says how the last round stands.
  return peril.type === 'glory' || !ages;
}
