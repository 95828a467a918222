import { phaseOf } from '@lairlands/core';
import { type Answer, fail } from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { MatchIndex } from '../store/MatchIndex.ts';
import type { LiveMatch } from './LiveMatch.ts';
import type { Matches } from './Matches.ts';

/** Only a seated player can call a match off, so whoever wants it, it is done in the host's name. */
export async function cancelInvite(live: LiveMatch, payer?: Caller): Promise<Answer> {
  const [host] = live.match.players;
  if (!host || phaseOf(live.match) !== 'open') return fail('challengeGone');
  // No client's id can hold a full stop.
  const answer = await live.submit(
    { guest: host.guest, name: '' },
    'invite.',
    { type: 'cancel' },
    payer ?? {},
  );
  return answer.ok ? { ok: true } : answer;
}

/** For a guest who cannot come: those that they made, and the challenges made to them. */
export async function cancelInvitesOf(ids: GuestIds, index: MatchIndex, matches: Matches): Promise<void> {
  for (const id of await index.invitesOf(ids)) {
    const live = await matches.find(id);
    await live?.refresh();
    if (live) await cancelInvite(live);
  }
}
