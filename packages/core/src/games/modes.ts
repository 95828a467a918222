import { keysOf } from '../records.ts';
import { type ConquestTypes, conquest } from './conquest/conquest.ts';
import { CONQUEST_RULESETS } from './conquest/rules/rulesets.ts';
import { type DelveTypes, delve } from './delve/delve.ts';
import { DELVE_RULESETS } from './delve/rules/rulesets.ts';
import { ALL_DUEL_RULESETS, type AnyDuelTypes, anyDuel } from './duel/editions.ts';
import type { Game } from './Game.ts';
import { type HuntTypes, hunt } from './hunt/hunt.ts';
import { HUNT_RULESETS } from './hunt/rulesets.ts';
import { type Ruled, rulesetIn } from './Ruleset.ts';

export interface Modes {
  hunt: HuntTypes;
  conquest: ConquestTypes;
  duel: AnyDuelTypes;
  delve: DelveTypes;
}

export type Mode = keyof Modes;

/** Each list only grows, at its end. */
export const RULESETS: { readonly [M in Mode]: readonly Modes[M]['rules'][] } = {
  hunt: HUNT_RULESETS,
  conquest: CONQUEST_RULESETS,
  duel: ALL_DUEL_RULESETS,
  delve: DELVE_RULESETS,
};

const ENGINES: { readonly [M in Mode]: (rules: Modes[M]['rules']) => Game<Modes[M]> } = {
  hunt,
  conquest,
  duel: anyDuel,
  delve,
};

export const MODES: readonly Mode[] = keysOf(RULESETS);

export function newestRules(mode: Mode): number {
  return RULESETS[mode].length;
}

const games = new WeakMap<object, unknown>();

/** The game that a match is played by. It throws for a ruleset that does not exist. */
export function gameOf<M extends Mode>(match: Ruled & { readonly mode: M }): Game<Modes[M]> {
  const rules = rulesetIn(RULESETS[match.mode], match);
  let game = games.get(rules) as Game<Modes[M]> | undefined;
  if (!game) {
    game = ENGINES[match.mode](rules);
    games.set(rules, game);
  }
  return game;
}
