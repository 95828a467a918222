import { type BotLevel, FairDice, gameOf, type Mode, type Modes } from '@lairlands/core';
import { conquestMind } from './conquest/mind.ts';
import { delveMind } from './delve/mind.ts';
import { duelMind } from './duel/mind.ts';
import type { Mind } from './Mind.ts';

const MINDS: { readonly [M in Mode]?: Mind<M> } = {
  conquest: conquestMind,
  duel: duelMind,
  delve: delveMind,
};

/** Whether a player can have a bot for a rival. A bot plays alone only on TV. */
export function hasBots(mode: Mode): boolean {
  return mode in MINDS && gameOf({ mode }).seats > 1;
}

export function mindOf<M extends Mode>(mode: M): Mind<M> {
  const mind = MINDS[mode];
  if (!mind) throw new Error(`No bot plays ${mode}.`);
  return mind;
}

/** Plain data, so that it can go to a worker. */
export interface Question<M extends Mode = Mode> {
  readonly mode: M;
  readonly level: BotLevel;
  readonly view: Modes[M]['view'];
  /** For the bot's own whims. The same question always gets the same answer. */
  readonly seed: string;
}

export function think<M extends Mode>({ mode, level, view, seed }: Question<M>): Modes[M]['order'][] {
  return mindOf(mode).plan(view, level, new FairDice(seed));
}
