import { MONSTER_KINDS } from '@lairlands/core/battle';
import { ALL_RECRUITS } from '@lairlands/core/conquest';
import * as z from 'zod/mini';
import type { JsonStorage } from '../../../browser/JsonStorage.ts';
import { coordSchema as at, plannedOrderSchema } from '../orderSchemas.ts';
import type { Step } from '../plan/steps.ts';

const SEATS_KEPT = 20;

/** The steps for a player's turn of one round. */
export interface Draft {
  readonly round: number;
  readonly steps: readonly Step[];
}

export interface SavedPlan {
  read(): Draft;
  write(draft: Draft): void;
  /** Calls back when another tab has changed a plan. Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
}

const figure = z.object({ id: z.string(), kind: z.enum([...ALL_RECRUITS, 'hero']), at });
const step = z.object({
  orders: z.array(plannedOrderSchema),
  words: z.string(),
  actor: z.optional(figure),
  target: z.optional(z.union([figure, z.object({ kind: z.enum([...MONSTER_KINDS, 'dragon']), at, to: at })])),
  danger: z.number(),
  ground: z.string(),
});
const schema = z.array(z.object({ seat: z.string(), round: z.number(), steps: z.array(step) }));

/** One seat's share of the entry that holds the plans of all, the newest first. */
export function savedPlan(storage: JsonStorage, seat: string): SavedPlan {
  const entry = storage.entry<readonly (Draft & { readonly seat: string })[]>('lairlands-plans', schema);
  return {
    read: () => entry.read()?.find((plan) => plan.seat === seat) ?? { round: 0, steps: [] },
    write(draft: Draft): void {
      const others = (entry.read() ?? []).filter((plan) => plan.seat !== seat);
      entry.write([...(draft.steps.length > 0 ? [{ ...draft, seat }] : []), ...others].slice(0, SEATS_KEPT));
    },
    onChange: entry.onChange,
  };
}
