import { hasBots } from '@lairlands/bots';
import { type Actor, gameOf, type MatchSettings } from '@lairlands/core';
import { fail, type Refused, type WholeNewMatch } from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';
import type { Named } from '../store/accounts/Named.ts';
import { botActor } from './botSeats.ts';
import type { Matches } from './Matches.ts';
import { newCode } from './newCode.ts';
import { whyNotRated } from './ratedSeats.ts';
import { idIn } from './seating.ts';

export function whyNotHost(host: Named, asked: WholeNewMatch): Refused | undefined {
  const withBots = Boolean(asked.bots?.length);
  if (withBots && !hasBots(asked.mode)) return fail('noBots');
  if (!asked.rated) return undefined;
  return withBots
    ? fail('notRatable', 'A match with a computer player cannot be rated.')
    : whyNotRated(asked, host);
}

export async function createUnderNewCode(
  matches: Matches,
  settings: MatchSettings,
  actors: readonly Actor[],
  host: Caller,
): Promise<string> {
  let id = newCode();
  while (!(await matches.create(id, settings, actors, { host }))) id = newCode();
  return id;
}

/** Creates the match that a guest asked for, and gives its code. */
export async function hostMatch(
  matches: Matches,
  host: Caller & Named,
  { after, bots = [], rated, ...asked }: WholeNewMatch,
): Promise<string> {
  const settings = { ...asked, rated: rated || undefined };
  // Bots take the last seats, and the host the first if one is left.
  const actors = [host, ...bots.map(botActor)].slice(-gameOf(settings).seats);
  const id = await createUnderNewCode(matches, settings, actors, host);

  const previous = after ? await matches.find(after) : undefined;
  // The public of a listed match is not led into a private one, nor a rival out of an agreed rematch.
  if (previous && (settings.listed || !previous.match.listed) && previous.match.rematch !== 'agreed') {
    await previous.submit(
      { ...host, guest: idIn(previous.match, host) },
      `continue-${id}`,
      { type: 'continue', next: id },
      host,
    );
  }
  return id;
}
