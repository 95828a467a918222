import { phaseOf } from '@lairlands/core';
import {
  type Answer,
  type Challenge,
  type ChallengeLists,
  FRIEND_LIMITS,
  fail,
  type WholeNewMatch,
} from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';
import { cancelInvite } from '../matches/cancelInvite.ts';
import type { JoinGuard } from '../matches/JoinGuard.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { newCode } from '../matches/newCode.ts';
import { RATED_ON_LADDER } from '../matches/ratedSeats.ts';
import type { Notifier } from '../notices/Notifier.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Named } from '../store/accounts/Named.ts';
import type { ChallengeRow, Parties, Reservation } from '../store/friends/ChallengeStore.ts';
import type { Store } from '../store/Store.ts';
import { findOther } from './findOther.ts';

const PAST_LIMIT: Record<Exclude<Reservation, 'reserved' | 'codeTaken'>, string> = {
  alreadyPending: 'You have challenged that player already. Wait for an answer, or withdraw it.',
  tooManyPending: `${FRIEND_LIMITS.pending} of your challenges wait for an answer. Withdraw one first.`,
  tooOften: `That player has not taken ${FRIEND_LIMITS.unaccepted} of your challenges within an hour. Try again later.`,
};

const UNASKED = fail('notForBots', 'A bot plays a person only when that person challenges it.');

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly notifier: Notifier;
  readonly clock: Clock;
}

function headOf({ match, mode, rival, rivalsOwner }: ChallengeRow): ChallengeLists['declined'][number] {
  return { match, mode, rival, rivalIsBot: rivalsOwner !== null || undefined };
}

/** Open matches whose second seat is kept for one account. To accept one is to join it. */
export class Challenges {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  readonly guard: JoinGuard = async ({ id, match }, { guest, account }) => {
    const challenge = await this.#deps.store.challenges.find(id);
    if (!challenge) return account === 'bot' && match.players[0]?.account !== 'bot' ? UNASKED : undefined;
    if (challenge.challenged !== guest)
      return fail('notYours', 'That seat is kept for the player who was challenged.');
    return challenge.declinedAt === null ? undefined : fail('challengeGone');
  };

  async send(host: Caller & Named, handle: string, terms: WholeNewMatch): Promise<Answer<{ match: string }>> {
    const { store, matches, notifier, clock } = this.#deps;
    const rival = await findOther(store, host.guest, handle);
    if (!rival.ok) return rival;
    if (host.account === 'bot' && !rival.owner) return UNASKED;
    if (terms.rated && rival.owner) return RATED_ON_LADDER;
    const parties = { challenger: host.guest, challenged: rival.id };
    const settings = { ...terms, rated: terms.rated || undefined };
    for (;;) {
      const match = newCode();
      const reservation = await store.challenges.reserve(match, parties, clock.now());
      if (reservation === 'codeTaken') continue;
      if (reservation !== 'reserved') return fail('tooManyChallenges', PAST_LIMIT[reservation]);
      if (await matches.create(match, settings, [host], { host })) {
        notifier.tell(rival.id, { type: 'challenge', match, mode: terms.mode, rival: host.name });
        return { ok: true, match };
      }
      await store.challenges.release(match);
    }
  }

  async list(guest: string): Promise<ChallengeLists> {
    const { store, clock } = this.#deps;
    const sent = await store.challenges.sentBy(guest, clock.now());
    return {
      received: await this.#withTerms(await store.challenges.receivedBy(guest)),
      sent: await this.#withTerms(sent.filter(({ declinedAt }) => declinedAt === null)),
      declined: sent.filter(({ declinedAt }) => declinedAt !== null).map(headOf),
    };
  }

  async decline(caller: Caller & Named, match: string): Promise<Answer> {
    const { store, notifier, clock } = this.#deps;
    const found = await this.#findOpen(match, 'challenged', caller);
    if (!found.ok) return found;
    const { live, challenger } = found;
    // Noted first, so that a challenger who sees the match end can read why.
    await store.challenges.decline(match, clock.now());
    const cancelled = await cancelInvite(live, caller);
    if (!cancelled.ok) return cancelled;
    notifier.tell(challenger, { type: 'declined', match, mode: live.match.mode, rival: caller.name });
    return { ok: true };
  }

  async withdraw(caller: Caller, match: string): Promise<Answer> {
    const found = await this.#findOpen(match, 'challenger', caller);
    return found.ok ? cancelInvite(found.live, caller) : found;
  }

  async #findOpen(
    match: string,
    role: keyof Parties,
    { guest }: Caller,
  ): Promise<Answer<Parties & { live: LiveMatch }>> {
    const { store, matches } = this.#deps;
    const live = await matches.find(match);
    if (!live) return matches.whyNotFound(match);
    const parties = await store.challenges.find(match);
    if (parties?.[role] !== guest) return fail('notYours');
    await live.refresh();
    return phaseOf(live.match) === 'open' ? { ok: true, ...parties, live } : fail('challengeGone');
  }

  async #withTerms(rows: readonly ChallengeRow[]): Promise<Challenge[]> {
    const found = await Promise.all(rows.map(({ match }) => this.#deps.matches.find(match)));
    return rows.flatMap((row, index) => {
      const view = found[index]?.history.viewFor('spectator');
      if (!view) return [];
      const { rules, options, clock, listed, rated } = view;
      return { ...headOf(row), rules, options, clock, listed, rated };
    });
  }
}
