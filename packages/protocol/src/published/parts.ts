import {
  type AccountMark,
  BOT_LEVELS,
  keysOf,
  MODES,
  type Outcome,
  type Patch,
  type Phase,
  REFUSAL_REASONS,
} from '@lairlands/core';
import { z } from 'zod';
import { count } from '../file/fieldSchemas.ts';
import { LIMITS } from '../limits.ts';
import { REASONS, type Refused } from '../refusals.ts';
import { code } from '../schemas.ts';
import { chatText, name } from '../textSchemas.ts';
import { exactly, named, noted } from './names.ts';

// What many messages are made of.

named('Code', 'The code of a match or a tournament, in any case.', code);
named('Name', `Shows something, in at most ${LIMITS.nameLength} code points.`, name);
named('ChatText', `Shows something, in at most ${LIMITS.chatLength} code points.`, chatText);

export const text = z.string();
export const flag = z.literal(true).optional();
export const date = noted('Milliseconds since 1970.', z.number());
export const account = exactly<AccountMark>()(
  'AccountMark',
  'The name is a handle: `true` for a person’s account, and `bot` for one that a program plays.',
  z.literal([true, 'bot']),
).optional();
export const mode = named('Mode', 'A game.', z.enum(MODES));
export const seat = named('Seat', 'Counted from 0, in order of joining.', z.int().nonnegative());
export const botLevel = named('BotLevel', 'A built-in player, the weakest first.', z.enum(BOT_LEVELS));
export const verdict = named(
  'Verdict',
  'How a match ended for a seat.',
  z.enum(['won', 'lost', 'drawn', 'fled']),
);
export const streak = named('Streak', 'How many in a row.', z.object({ current: count, best: count }));

export const phase = exactly<Phase>()(
  'Phase',
  'A match is `open` while it has a free seat.',
  z.enum(['open', 'picking', 'playing', 'over']),
);

export const endReason = named(
  'EndReason',
  'Why a match ended.',
  z.enum([
    ...(['monsterSlain', 'heroFell', 'fled', 'bouts', 'capital', 'glory', 'roundLimit'] as const),
    ...(['resigned', 'drawAgreed', 'outOfTime', 'left', 'abandoned', 'cancelled', 'expired'] as const),
  ]),
);

export const outcome = exactly<Outcome>()(
  'Outcome',
  'How a match ended.',
  z.object({ winner: seat.optional(), reason: endReason }),
);

export const patch = exactly<Patch>()(
  'Patch',
  'A JSON Merge Patch (RFC 7386): objects merge, null deletes, and anything else replaces.',
  z.record(text, z.unknown()),
);

export const refused = exactly<Refused>()(
  'Refused',
  'The answer to whatever was not done.',
  z.object({
    ok: z.literal(false),
    code: z.enum(keysOf({ ...REASONS, ...REFUSAL_REASONS })),
    message: noted('A sentence for the player.', text),
    retryMs: noted('How soon the same request will be let through.', z.number()).optional(),
    rulesets: noted('With `unknownRules`: those that the mode has.', z.array(count)).optional(),
  }),
);

export const done = named('Done', 'It was done.', z.object({ ok: z.literal(true) }));

/** An answer that is no refusal. */
export function accepted<S extends z.ZodType>(body: S): z.ZodIntersection<typeof done, S> {
  return z.intersection(done, body);
}

export function pageOf<S extends z.ZodType>(
  row: S,
): z.ZodObject<{ rows: z.ZodArray<S>; page: typeof count; pages: typeof count }> {
  return z.object({ rows: z.array(row), page: count, pages: count });
}
