import type { Outcome, Seat } from '@lairlands/core';
import type { BoutSaying } from '../duel/DuelSaying.ts';

/** Of blows that are rolled for. `seat` struck or healed, and in a Hunt seat 1 is the monster. */
export type BlowSaying = Readonly<
  { seat: Seat; amount: number; hp: number } & { type: 'bigHit' | 'nearlyOut' | 'bigHeal' }
>;

export type HuntSaying = Readonly<
  { type: 'huntBegins' } | { type: 'huntEnds'; outcome: Outcome; hp: readonly [number, number] }
>;

export type BattleSaying = BlowSaying | HuntSaying | BoutSaying;
