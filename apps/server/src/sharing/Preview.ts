import type { StagePose } from '@lairlands/art/frames';

export const POSTER_WIDTH = 1200;
export const POSTER_HEIGHT = 630;

export type Tint = 'blue' | 'red' | 'monster';

/** Words that hold a player's text, and what stands in for them if the game's fonts lack their letters. */
export interface Wording {
  readonly text: string;
  readonly otherwise: string;
}

export interface Actor {
  readonly kind: string;
  readonly tint: Tint;
  /** Left out, only a shadow shows: the seat is empty, or its pick is a secret. */
  readonly pose?: StagePose;
}

export interface Corner extends Actor {
  readonly name: Wording;
  readonly note: Wording;
}

export interface IslandTile {
  readonly x: number;
  readonly y: number;
  readonly scenery?: string;
  readonly owner?: Tint;
  /** Whose troops or monster stand on it. */
  readonly troops?: Tint;
}

export interface Versus {
  readonly type: 'versus';
  readonly corners: readonly Corner[];
  readonly score?: { readonly value: string; readonly unit: string };
  /** Its land, from the far row to the near. */
  readonly island?: readonly IslandTile[];
  /** Blue's lead in glory after each round. */
  readonly leads?: readonly number[];
}

export interface Podium {
  readonly type: 'podium';
  /** Best first, and at most three. */
  readonly places: readonly (Corner & { readonly rank: number })[];
}

export interface Lineup {
  readonly type: 'lineup';
  readonly caption: string;
}

/** All that a link's picture shows. Its painter is given nothing else, and the same poster gives the same bytes. */
export interface Poster {
  readonly backdrop: string;
  readonly label?: string;
  readonly live?: boolean;
  readonly headline: Wording;
  readonly scene: Versus | Podium | Lineup;
}

/** What a link unfurls into. */
export interface Preview {
  readonly title: string;
  readonly description: string;
  readonly poster: Poster;
}

export type Paint = (poster: Poster) => Promise<Uint8Array>;

/** The game's own words, which its fonts can always draw. */
export function plain(text: string): Wording {
  return { text, otherwise: text };
}
