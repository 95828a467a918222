import type { MatchView, Mode, Patch, PlayerView, Seat } from '@lairlands/core';
import type { ShowState } from '@lairlands/show';
import type { LobbyRow } from './lobby.ts';
import type { Refused } from './refusals.ts';

export const CHEERS = ['clap', 'fire', 'gasp', 'laugh', 'skull'] as const;
export type Cheer = (typeof CHEERS)[number];

/** Once either side's chance on the curve has reached this, a guess stands. */
const GUESSES_STAND_AT = 0.85;

/** A first guess can be made until the end, whatever this says. */
export function mayChangeGuess({ curve }: Pick<ShowState, 'curve'>): boolean {
  return curve.every(({ chance }) => Math.max(chance, 1 - chance) < GUESSES_STAND_AT);
}

/** Whether whoever holds these seats plays another person right now, and so may be told nothing of the chances. */
export function facesPerson(
  { players, outcome }: Pick<MatchView, 'outcome'> & { readonly players: readonly Pick<PlayerView, 'bot'>[] },
  seats: readonly Seat[],
): boolean {
  return !outcome && seats.length > 0 && players.some(({ bot }, seat) => !bot && !seats.includes(seat));
}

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

/** What has changed in a show since the last news, or since the answer to `watchShow`. */
export interface ShowNews {
  readonly match: string;
  /** To be appended, as are `remarks`. */
  readonly curve?: ShowState['curve'];
  readonly remarks?: ShowState['remarks'];
  /** For the rest of the `ShowView`. */
  readonly patch?: Patch;
  readonly cheers?: Cheers;
}

/** No more news of this show will come. */
export interface ShowClosed {
  readonly match: string;
  readonly refusal: Refused;
}

/** With neither, it is the main channel. */
export interface Channel {
  readonly tournament?: string;
  readonly mode?: Mode;
}

export function channelName({ tournament, mode }: Channel): string {
  return `${tournament ?? 'main'}/${mode ?? 'all'}`;
}

/** What a channel shows. Without a `match`, it is between two. */
export interface OnAir {
  readonly match?: string;
  readonly mode?: Mode;
  /** Two bots, or one in a Delve, play it because nobody else does. */
  readonly exhibition?: true;
}

/** What the main channel shows, or would if somebody turned it on. */
export interface TvGuide extends OnAir {
  readonly row?: LobbyRow;
  /** That seat 0 wins. */
  readonly chance?: number;
}
