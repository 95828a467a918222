import { gameOf } from '@lairlands/core';
import type { WholeNewMatch } from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';
import { botActor } from './botSeats.ts';
import type { Matches } from './Matches.ts';
import { newCode } from './newCode.ts';
import { idIn } from './seating.ts';

/** Creates the match that a guest asked for, and gives its code. */
export async function hostMatch(
  matches: Matches,
  host: Caller & { name: string },
  { after, bots = [], ...settings }: WholeNewMatch,
): Promise<string> {
  // Bots take the last seats, and the host the first if one is left.
  const actors = [host, ...bots.map(botActor)].slice(-gameOf(settings).seats);
  let id = newCode();
  while (!(await matches.create(id, settings, actors, { host }))) id = newCode();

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
