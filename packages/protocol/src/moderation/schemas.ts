import { z } from 'zod';
import { knownHandle } from '../accounts/schemas.ts';
import { code, page } from '../schemas.ts';
import { whyNotNote, whyNotReason, whyNotTitle } from '../text.ts';
import { name, textSchema } from '../textSchemas.ts';
import type { ModeratorAct, NewReport, Suspect, Whom } from './messages.ts';
import { REPORT_REASONS } from './terms.ts';

/** Ten years. Anything longer is for good. */
const MOST_MINUTES = 10 * 366 * 24 * 60;

const number = z.int32().nonnegative();
const key = z.string().regex(/^[\w-]{1,64}$/);
const reason = textSchema(whyNotReason);
const minutes = z.int().min(1).max(MOST_MINUTES).optional();
const ways = [
  z.strictObject({ handle: knownHandle }),
  z.strictObject({ match: code, seat: number }),
  z.strictObject({ match: code, line: number }),
  z.strictObject({ tournament: code }),
] as const;
const error = 'Give a handle, a match and a seat, a match and a line, or a tournament';
const whom: z.ZodType<Whom> = z.union(ways, { error });
const suspect: z.ZodType<Suspect> = z.union(
  [...ways, z.strictObject({ report: key }), z.strictObject({ entry: number })],
  { error },
);

export const blockSchema = z.object({ whom });
export const unblockSchema = z.object({ block: key });
export const deskPageSchema = z.object({ page });
export const deskPlayerSchema = z.object({ handle: knownHandle });

export const reportSchema: z.ZodType<NewReport> = z.object({
  whom,
  reason: z.enum(REPORT_REASONS),
  note: textSchema(whyNotNote).optional(),
});

export const moderatorActSchema: z.ZodType<ModeratorAct> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dismiss'), report: key }),
  z.object({ type: z.literal('removeLine'), reason, match: code, line: number }),
  z.object({ type: z.literal('rename'), reason, whom: suspect, name: name.optional() }),
  z.object({ type: z.literal('silence'), reason, whom: suspect, minutes }),
  z.object({ type: z.literal('ban'), reason, whom: suspect, minutes, network: z.boolean().optional() }),
  z.object({ type: z.enum(['unsilence', 'unban']), reason, whom: suspect }),
  z.object({ type: z.literal('retitle'), reason, tournament: code, title: textSchema(whyNotTitle) }),
  z.object({ type: z.literal('hide'), reason, tournament: code }),
]);
