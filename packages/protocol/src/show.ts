import type { Mode } from '@lairlands/core';
import type { ShowState } from '@lairlands/show';

export const CHEERS = ['clap', 'fire', 'gasp', 'laugh', 'skull'] as const;
export type Cheer = (typeof CHEERS)[number];

/** What the spectators of a match have said of it. */
export interface Crowd {
  /** How many guess that each side wins. In a Delve the second is the dungeon. */
  readonly guesses: readonly [number, number];
}

/** A match's show as one spectator has it. */
export interface ShowView extends ShowState, Crowd {
  readonly match: string;
  /** This guest's own guess. */
  readonly guess?: 0 | 1;
}

/** Cheers since the last news, by kind. */
export type Cheers = Readonly<Partial<Record<Cheer, number>>>;

/** What a channel shows. Without a `match`, it is between two. */
export interface OnAir {
  readonly match?: string;
  readonly mode?: Mode;
  /** Two bots, or one in a Delve, play it because nobody else does. */
  readonly exhibition?: true;
}
