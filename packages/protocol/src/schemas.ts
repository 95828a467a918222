import { BOT_LEVELS, type Command, GAMES, type MatchSettings, type Mode } from '@lairlands/core';
import { z } from 'zod';
import { tidyCode } from './matchCode.ts';
import type { CommandMessage, WatchMessage, WholeNewMatch } from './messages.ts';
import { MODE_SCHEMAS } from './modes.ts';
import { type Answer, fail } from './refusals.ts';
import { chatText, name } from './textSchemas.ts';

const code = z.string().max(64).transform(tidyCode);
const count = z.int().nonnegative();
const id = z.string().regex(/^[\w-]{1,64}$/);
const page = z.coerce.number().int().nonnegative().default(0);
const modes = Object.keys(MODE_SCHEMAS) as Mode[];

export const handshakeSchema = z.object({ protocol: z.int().optional(), token: z.string().optional() });
export const guestSchema = z.object({ bearer: z.boolean().default(false) });
export const renameSchema = z.object({ name });
export const moveSchema = guestSchema.extend({ secret: z.string().max(64) });
export const pageSchema = z.object({ page });
export const lobbySchema = z.object({ mine: page, open: page, live: page });
export const seekSchema = z.object({ mode: z.enum(modes.filter((mode) => GAMES[mode].seats > 1)) });
export const matchSchema = z.object({ match: code });
export const saySchema = matchSchema.extend({ id, text: chatText });

export const watchSchema: z.ZodType<WatchMessage> = matchSchema.extend({
  as: z.union([count, z.literal('spectator')]).optional(),
});

/** The command inside is read by `commandSchema`, once the match's mode is known. */
export const envelopeSchema: z.ZodType<CommandMessage<unknown>> = matchSchema.extend({
  id,
  seat: count.optional(),
  command: z.unknown(),
});

const newMatchEnvelope = z.object({
  mode: z.enum(modes),
  options: z.unknown().default({}),
  listed: z.boolean().default(true),
  clock: count.optional(),
  after: code.optional(),
  bots: z.array(z.enum(BOT_LEVELS)).max(2).optional(),
});

const commandSchemas = new Map<Mode, z.ZodType<Command>>();

export function commandSchema(mode: Mode): z.ZodType<Command> {
  const { pick, order } = MODE_SCHEMAS[mode];
  const schema =
    commandSchemas.get(mode) ??
    z.discriminatedUnion('type', [
      z.object({
        type: z.enum([
          'join',
          'cancel',
          'resign',
          'offerDraw',
          'declineDraw',
          'claim',
          'offerRematch',
          'declineRematch',
        ]),
      }),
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

export function parseNewMatch(message: unknown): Answer<{ value: WholeNewMatch }> {
  const envelope = parse(newMatchEnvelope, message);
  if (!envelope.ok) return envelope;
  const { mode, clock } = envelope.value;
  const { choices } = GAMES[mode].clock;
  if (clock !== undefined && !choices.includes(clock))
    return fail('badMessage', `The clock of a ${mode} is one of these seconds: ${choices.join(', ')}.`);
  const given = parse(z.object({ options: MODE_SCHEMAS[mode].options }), envelope.value);
  return given.ok ? { ok: true, value: { ...envelope.value, ...given.value } } : given;
}

/** What a quick match is played with. */
export function usualSettings<M extends Mode>(mode: M): MatchSettings<M> {
  return { mode, options: MODE_SCHEMAS[mode].options.parse({}), listed: true };
}
