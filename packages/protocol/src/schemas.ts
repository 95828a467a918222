import { BOT_LEVELS, type Command, type Mode } from '@lairlands/core';
import { z } from 'zod';
import { tidyCode } from './matchCode.ts';
import type { CommandMessage, NewMatch, WatchMessage } from './messages.ts';
import { MODE_SCHEMAS } from './modes.ts';
import { type Answer, fail } from './refusals.ts';

const code = z.string().max(64).transform(tidyCode);
const count = z.int().nonnegative();
const modes = Object.keys(MODE_SCHEMAS) as Mode[];

export const handshakeSchema = z.object({ protocol: z.int().optional(), token: z.string().optional() });
export const guestSchema = z.object({ bearer: z.boolean().default(false) });
export const matchSchema = z.object({ match: code });

export const watchSchema: z.ZodType<WatchMessage> = matchSchema.extend({
  as: z.union([count, z.literal('spectator')]).optional(),
});

/** The command inside is read by `commandSchema`, once the match's mode is known. */
export const envelopeSchema: z.ZodType<CommandMessage<unknown>> = matchSchema.extend({
  id: z.string().regex(/^[\w-]{1,64}$/),
  seat: count.optional(),
  command: z.unknown(),
});

const newMatchEnvelope = z.object({
  mode: z.enum(modes),
  options: z.unknown().default({}),
  listed: z.boolean().default(true),
  after: code.optional(),
  bots: z.array(z.enum(BOT_LEVELS)).max(2).optional(),
});

const commandSchemas = new Map<Mode, z.ZodType<Command>>();

export function commandSchema(mode: Mode): z.ZodType<Command> {
  const { pick, order } = MODE_SCHEMAS[mode];
  const schema =
    commandSchemas.get(mode) ??
    z.discriminatedUnion('type', [
      z.object({ type: z.enum(['join', 'cancel', 'resign', 'offerDraw', 'declineDraw']) }),
      z.object({ type: z.literal('pick'), pick, nonce: z.hex().min(16).max(64) }),
      z.object({ type: z.literal('order'), order, place: z.object({ turn: count, order: count }) }),
    ]);
  commandSchemas.set(mode, schema);
  return schema;
}

export function parse<T>(schema: z.ZodType<T>, message: unknown): Answer<{ value: T }> {
  const result = schema.safeParse(message);
  if (result.success) return { ok: true, value: result.data };
  const [issue] = result.error.issues;
  if (issue?.code === 'custom') return fail('badMessage', issue.message);
  return fail(
    'badMessage',
    `The server could not read ${issue?.path.join('.') || 'the message'}. ${issue?.message}.`,
  );
}

export function parseNewMatch(message: unknown): Answer<{ value: NewMatch }> {
  const envelope = parse(newMatchEnvelope, message);
  if (!envelope.ok) return envelope;
  const { options } = MODE_SCHEMAS[envelope.value.mode];
  return parse(newMatchEnvelope.extend({ options }), envelope.value);
}
