import type { Seat } from '@lairlands/core';
import type { Reason } from '../chances/index.ts';
import type { BattleSaying } from './battle/BattleSaying.ts';
import type { ConquestSaying } from './conquest/ConquestSaying.ts';
import type { DelveSaying } from './delve/DelveSaying.ts';
import type { DuelSaying } from './duel/DuelSaying.ts';

/** A new favourite. In a Delve, seat 1 is the dungeon. */
export interface LeadSaying {
  readonly type: 'lead';
  readonly seat: Seat;
  /** The favourite's own. */
  readonly chance: number;
  /** The other side was the favourite before. */
  readonly turned: boolean;
  readonly reason?: Reason;
}

/** What a remark says. It holds no name, so one that is removed from a match is gone from its commentary too. */
export type Saying = LeadSaying | ConquestSaying | DuelSaying | DelveSaying | BattleSaying;
