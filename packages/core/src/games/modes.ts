import { type ConquestTypes, conquest } from './conquest/conquest.ts';
import { type DuelTypes, duel } from './duel/duel.ts';
import type { Game } from './Game.ts';
import { type HuntTypes, hunt } from './hunt/hunt.ts';

export interface Modes {
  hunt: HuntTypes;
  conquest: ConquestTypes;
  duel: DuelTypes;
}

export type Mode = keyof Modes;

export const GAMES: { readonly [M in Mode]: Game<Modes[M]> } = { hunt, conquest, duel };
