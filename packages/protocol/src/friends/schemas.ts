import { gameOf } from '@lairlands/core';
import { z } from 'zod';
import { knownHandle } from '../accounts/schemas.ts';
import type { WholeNewMatch } from '../messages.ts';
import { type Answer, fail } from '../refusals.ts';
import { parse, parseNewMatch } from '../schemas.ts';
import type { PushTarget } from './messages.ts';

export const rivalSchema = z.object({ handle: knownHandle });

/** A challenge is the request for a new match, with a `handle`. */
export function parseChallenge(message: unknown): Answer<{ handle: string; terms: WholeNewMatch }> {
  const named = parse(rivalSchema.loose(), message);
  if (!named.ok) return named;
  const { handle, ...rest } = named.value;
  const terms = parseNewMatch(rest);
  if (!terms.ok) return terms;
  if (gameOf(terms.value).seats < 2)
    return fail('badMessage', `A ${terms.value.mode} is played alone, so nobody can be challenged to one.`);
  if (terms.value.bots?.length || terms.value.after)
    return fail('badMessage', 'A challenge takes neither bots nor after.');
  return { ok: true, handle, terms: terms.value };
}

export const pushTargetSchema: z.ZodType<PushTarget> = z.object({
  endpoint: z.string().max(2048),
  keys: z.object({
    // 65 and 16 bytes, in base64url.
    p256dh: z.string().regex(/^[\w-]{87}=?$/),
    auth: z.string().regex(/^[\w-]{22}(==)?$/),
  }),
});
