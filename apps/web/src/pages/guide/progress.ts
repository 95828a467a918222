import type { Modes } from '@lairlands/core';
import { BATTLE_CHOICES } from '@lairlands/core/battle';
import { ALL_RECRUITS } from '@lairlands/core/conquest';
import * as z from 'zod/mini';
import { browserStorage } from '../../browser/storage.ts';

/** The guide's dice are fixed, so its orders are all that it takes to get back to a position. */
export interface Progress {
  readonly heroName: string;
  readonly orders: readonly Modes['conquest']['order'][];
}

const order = z.union([
  z.object({ type: z.enum(['move', 'act', 'skill', 'fight']), unit: z.string(), at: z.string() }),
  z.object({ type: z.literal('battle'), choice: z.enum(BATTLE_CHOICES) }),
  z.object({ type: z.literal('recruit'), at: z.string(), kind: z.enum(ALL_RECRUITS) }),
  z.object({ type: z.literal('disband'), unit: z.string() }),
  z.object({ type: z.enum(['endTurn', 'undo']) }),
]);

/** Kept for the tab, as the duties of its units are. */
export const savedProgress = browserStorage.tab.entry<Progress>(
  'lairlands-guide',
  z.object({ heroName: z.string(), orders: z.array(order) }),
);
