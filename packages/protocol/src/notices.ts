import type { Mode } from '@lairlands/core';

/** Something that waits for a player. Each kind leads to its `match`. */
export type Notice = Readonly<
  { match: string; mode: Mode } & (
    | { type: 'turn'; rival: string }
    | { type: 'challenge'; rival: string }
    | { type: 'round'; rival: string; tournament: string; title: string; round: number }
  )
>;
