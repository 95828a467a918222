import { rematchOf } from '@lairlands/core';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { codeAfter } from '../matches/newCode.ts';
import type { GuestStore } from '../store/GuestStore.ts';
import { SERVER_ACTOR } from './serverActor.ts';

/** Creates the rematch that the players agreed on, and points the old match to it. */
export async function setUpRematch(live: LiveMatch, matches: Matches, guests: GuestStore): Promise<void> {
  const { id, match } = live;
  const actors = await Promise.all(
    match.players.map(async ({ guest, name, bot }) => ({
      guest,
      bot,
      ...(bot ? { name } : await guests.named(guest)),
    })),
  );
  const [host = SERVER_ACTOR] = actors;
  const next = codeAfter(id, match.seed);
  await matches.create(next, rematchOf(match), actors, {
    host: { guest: host.guest, address: live.rematchAddress },
  });
  await live.submit(host, 'rematch.', { type: 'continue', next });
}
