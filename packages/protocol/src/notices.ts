import type { Mode } from '@lairlands/core';

/** Something that a player should hear of at once. Each kind leads to its `match`. */
export type Notice = Readonly<
  { match: string; mode: Mode } & (
    | { type: 'turn'; rival: string }
    | { type: 'challenge' | 'declined'; rival: string }
    | { type: 'round'; rival: string; tournament: string; title: string; round: number }
  )
>;
