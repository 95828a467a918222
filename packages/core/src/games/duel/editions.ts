import { refuse } from '../../refusals.ts';
import type { Game, GameTypes } from '../Game.ts';
import type { Ruled } from '../Ruleset.ts';
import { type DuelTypes, duel } from './duel.ts';
import { type PoolDuelTypes, poolDuel } from './pool/game.ts';
import type { PoolDuel } from './pool/PoolDuel.ts';
import { POOL_DUEL_RULESETS, poolDuelRulesOf } from './pool/rules/rulesets.ts';
import { DUEL_RULESETS, duelRulesOf } from './rulesets.ts';
import type { Duel } from './state.ts';

/** The two editions are different games, which share a mode and a pick. A match's ruleset says which it is. */
export type AnyDuelTypes = { readonly [K in keyof GameTypes]: DuelTypes[K] | PoolDuelTypes[K] };

export const ALL_DUEL_RULESETS: readonly AnyDuelTypes['rules'][] = [...DUEL_RULESETS, ...POOL_DUEL_RULESETS];

/** Whether a Duel's match, request or position is of the second edition. */
export function hasPool({ rules = 1 }: Ruled): boolean {
  return rules > DUEL_RULESETS.length;
}

export function isPoolDuel(position: Duel | PoolDuel): position is PoolDuel {
  return hasPool(position);
}

/** A game is only ever handed its own positions and events, but a client may send it the other edition's orders. */
function takingOnly<T extends DuelTypes | PoolDuelTypes>(
  game: Game<T>,
  types: readonly T['order']['type'][],
): Game<AnyDuelTypes> {
  const guarded: Game<T> = {
    ...game,
    play: (state, order, dice) =>
      types.includes(order.type) ? game.play(state, order, dice) : refuse('otherEdition'),
  };
  return guarded as unknown as Game<AnyDuelTypes>;
}

export function anyDuel({ version: rules }: AnyDuelTypes['rules']): Game<AnyDuelTypes> {
  return hasPool({ rules })
    ? takingOnly(poolDuel(poolDuelRulesOf({ rules })), ['draft', 'take'])
    : takingOnly(duel(duelRulesOf({ rules })), ['attack', 'skill']);
}
