import { DUELLISTS, HABITS } from '@lairlands/bots/duel';
import { FairDice, newestRules } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import { heroAt, type PoolDuel, poolDuel, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import type { Technique } from '@lairlands/core/fight';

const PLAYERS = { ...DUELLISTS, ...HABITS };

export type PlayerName = keyof typeof PLAYERS;

export interface Meeting {
  readonly seed: string;
  readonly players: readonly [PlayerName, PlayerName];
  readonly heroes: readonly [HeroKind, HeroKind];
}

export interface DuelResult {
  readonly starter: number;
  /** Undefined if the Duel did not end. */
  readonly winner: number | undefined;
  readonly takes: number;
  readonly refused: number;
  /** By seat. */
  readonly techniques: readonly (readonly Technique[])[];
  readonly longestMs: number;
}

const MAX_ORDERS = 1000;

/** Plays one Duel on the real engine. */
export function playDuel({ seed, players, heroes }: Meeting, watch?: (view: PoolDuel) => void): DuelResult {
  const game = poolDuel(poolDuelRulesOf({ rules: newestRules('duel') }));
  const dice = new FairDice(seed, ['match']);
  const whims = new FairDice(seed, ['bots']);
  let { state } = game.start(
    {},
    heroes.map((hero) => ({ hero, name: hero })),
    dice,
  );
  const starter = state.active;
  let [takes, refused, longestMs] = [0, 0, 0];

  for (let given = 0; state.winner === undefined && given < MAX_ORDERS; given++) {
    watch?.(game.view(state, 'spectator'));
    const began = performance.now();
    const order = PLAYERS[players[state.active === 0 ? 0 : 1]](game.view(state, state.active), whims);
    longestMs = Math.max(longestMs, performance.now() - began);
    const played = game.play(state, order, dice);
    if (played.ok) state = played.state;
    else refused++;
    if (played.ok && order.type === 'take') takes++;
  }
  return {
    starter,
    winner: state.winner,
    takes,
    refused,
    techniques: [0, 1].map((seat) => heroAt(state, seat).techniques),
    longestMs,
  };
}
