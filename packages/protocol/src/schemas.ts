import {
  BOT_LEVELS,
  type Command,
  gameOf,
  isPlayable,
  type MatchSettings,
  type Mode,
  RULESETS,
} from '@lairlands/core';
import { z } from 'zod';
import { tidyCode } from './matchCode.ts';
import type { CommandMessage, PlayOn, SeekMessage, WatchMessage, WholeNewMatch } from './messages.ts';
import { MODE_SCHEMAS } from './modes.ts';
import { type Answer, fail, type Refused } from './refusals.ts';
import { chatText, name } from './textSchemas.ts';

export const code = z.string().max(64).transform(tidyCode);
const count = z.int().nonnegative();
const id = z.string().regex(/^[\w-]{1,64}$/);
export const page = z.coerce.number().int().nonnegative().default(0);
const modes = Object.keys(MODE_SCHEMAS) as Mode[];
const rules = z.int().optional();
/** The modes that a client can show. Those of the first release name none, and must not be given a later one. */
const knownModes = z
  .string()
  .default('hunt,conquest,duel')
  .transform((names) => modes.filter((mode) => names.split(',').includes(mode)))
  .refine((known) => known.length > 0, `Name at least one of these modes: ${modes.join(', ')}.`);

export const handshakeSchema = z.object({ protocol: z.int().optional(), token: z.string().optional() });
export const guestSchema = z.object({ bearer: z.boolean().default(false) });
export const renameSchema = z.object({ name });
export const moveSchema = guestSchema.extend({ secret: z.string().max(64) });
export const modesSchema = z.object({ modes: knownModes });
export const pageSchema = modesSchema.extend({ page });
export const lobbySchema = modesSchema.extend({
  mine: page,
  open: page,
  live: page,
  order: z.optional(z.literal('urgent')),
});
export const seekSchema = z.object({
  mode: z.enum(modes.filter((mode) => gameOf({ mode }).seats > 1)),
  rules,
  rated: z.boolean().optional(),
});
export const playOnSchema: z.ZodType<PlayOn> = z.strictObject({
  turn: z.int().positive(),
  seat: z.literal([0, 1]),
  bot: z.enum(BOT_LEVELS),
});
export const matchSchema = z.object({ match: code });
export const saySchema = matchSchema.extend({ id, text: chatText });

export const watchSchema: z.ZodType<WatchMessage> = matchSchema.extend({
  as: z.union([count, z.literal('spectator')]).optional(),
});

/** The command inside is read by `commandSchema`, once the match's mode is known. */
export const envelopeSchema = matchSchema.extend({
  id,
  seat: count.optional(),
  command: z.unknown(),
}) satisfies z.ZodType<CommandMessage<unknown>>;

export const newMatchEnvelope = z.object({
  mode: z.enum(modes),
  rules,
  options: z.unknown().default({}),
  listed: z.boolean().default(true),
  clock: count.optional(),
  rated: z.boolean().optional(),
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

function whyNotRules({ mode, rules }: SeekMessage): Refused | undefined {
  if (isPlayable({ mode, rules })) return undefined;
  const rulesets = RULESETS[mode].map(({ version }) => version);
  const message = `A ${mode} has no ruleset ${rules} on this server. It has these: ${rulesets.join(', ')}.`;
  return { ...fail('unknownRules', message), rulesets };
}

/** Unknown keys are refused once a request names its `rules`. Programs from before rulesets count on their being ignored. */
function parseRuled<T extends SeekMessage>(
  schema: z.ZodType<T> & { strict(): z.ZodType<T> },
  message: unknown,
): Answer<{ value: T }> {
  const request = parse(schema, message);
  if (!request.ok || request.value.rules === undefined) return request;
  return whyNotRules(request.value) ?? parse(schema.strict(), message);
}

export function parseSeek(message: unknown): Answer<{ value: SeekMessage }> {
  return parseRuled(seekSchema, message);
}

export function parseNewMatch(message: unknown): Answer<{ value: WholeNewMatch }> {
  const envelope = parseRuled(newMatchEnvelope, message);
  if (!envelope.ok) return envelope;
  const { mode, rules, clock } = envelope.value;
  const { choices } = gameOf({ mode, rules }).rules.clock;
  if (clock !== undefined && !choices.includes(clock))
    return fail('badMessage', `The clock of a ${mode} is one of these seconds: ${choices.join(', ')}.`);
  const { options } = MODE_SCHEMAS[mode];
  const given = parse(
    z.object({ options: rules === undefined ? options : options.strict() }),
    envelope.value,
  );
  return given.ok ? { ok: true, value: { ...envelope.value, ...given.value } } : given;
}

/** What a quick match is played with. */
export function usualSettings<M extends Mode>(mode: M, rules?: number): MatchSettings<M> {
  return { mode, rules, options: MODE_SCHEMAS[mode].options.parse({}), listed: true };
}
