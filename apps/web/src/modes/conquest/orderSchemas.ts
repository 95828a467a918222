import { ALL_RECRUITS, ARTS } from '@lairlands/core/conquest';
import { TECHNIQUES } from '@lairlands/core/fight';
import * as z from 'zod/mini';

export const AIMED = ['move', 'act', 'skill', 'toil', 'fight'] as const;

export const coordSchema = z.string().check(z.regex(/^[a-z]\d\d?$/));

const [unit, at, art] = [z.string(), coordSchema, z.enum(ARTS)];
const duty = z.union([z.object({ type: z.literal('march'), to: at }), z.object({ type: z.literal('work') })]);

/** The orders that can be planned, as they are read back from the browser's storage. */
export const plannedOrderSchema = z.union([
  z.object({ type: z.enum(AIMED), unit, at }),
  z.object({ type: z.literal('recruit'), at, kind: z.enum(ALL_RECRUITS) }),
  z.object({ type: z.literal('disband'), unit }),
  z.object({ type: z.literal('learn'), art }),
  z.object({ type: z.literal('decree'), unit: z.optional(unit), art: z.optional(art) }),
  z.object({ type: z.literal('grow'), gift: z.enum(TECHNIQUES) }),
  z.object({ type: z.literal('assign'), unit, duty: z.optional(duty) }),
]);
