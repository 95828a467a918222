import { MONSTER_KINDS } from '@lairlands/core/battle';
import { ALL_RECRUITS, ARTS } from '@lairlands/core/conquest';
import { TECHNIQUES } from '@lairlands/core/fight';
import * as z from 'zod/mini';
import type { JsonStorage } from '../../../browser/JsonStorage.ts';
import { AIMED, type Step } from '../plan/steps.ts';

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

const at = z.string().check(z.regex(/^[a-z]\d\d?$/));
const unit = z.string();
const art = z.enum(ARTS);
const kind = z.enum([...ALL_RECRUITS, 'hero']);
const duty = z.union([z.object({ type: z.literal('march'), to: at }), z.object({ type: z.literal('work') })]);
const order = z.union([
  z.object({ type: z.enum(AIMED), unit, at }),
  z.object({ type: z.literal('recruit'), at, kind: z.enum(ALL_RECRUITS) }),
  z.object({ type: z.literal('disband'), unit }),
  z.object({ type: z.literal('learn'), art }),
  z.object({ type: z.literal('decree'), unit: z.optional(unit), art: z.optional(art) }),
  z.object({ type: z.literal('grow'), gift: z.enum(TECHNIQUES) }),
  z.object({ type: z.literal('assign'), unit, duty: z.optional(duty) }),
]);
const figure = z.object({ id: unit, kind, at });
const step = z.object({
  orders: z.array(order),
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
