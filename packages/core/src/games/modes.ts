import { type ConquestTypes, conquest } from './conquest/conquest.ts';
import type { Game } from './Game.ts';
import { type HuntTypes, hunt } from './hunt/hunt.ts';

export interface Modes {
  hunt: HuntTypes;
  conquest: ConquestTypes;
}

export type Mode = keyof Modes;

export const GAMES: { readonly [M in Mode]: Game<Modes[M]> } = { hunt, conquest };
