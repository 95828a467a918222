import { isDrafting, isSettled, type PoolDuel, poolDuelRulesOf } from '@lairlands/core/duel/pool';

/** Whether a position is one that only the screen stops at: a pool is empty or a bout won, and nothing has followed. */
export function isBetweenTurns(duel: PoolDuel): boolean {
  return !isDrafting(duel) && isSettled(poolDuelRulesOf(duel), duel);
}
