import { MINUTE } from '@lairlands/core';
import {
  type Answer,
  fail,
  isCode,
  type Refused,
  TOURNAMENT_WAITS,
  type TournamentCommand,
  type TournamentTerms,
} from '@lairlands/protocol';
import type { Limits } from '../guards/limits.ts';
import { newCode } from '../matches/newCode.ts';
import { whyNotRated } from '../matches/ratedSeats.ts';
import type { Clock } from '../platform/Clock.ts';
import type { KnownGuest } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import type { TournamentState } from '../store/tournaments/TournamentState.ts';
import { obey } from './commands.ts';
import type { Director } from './Director.ts';
import { entrantOf, indexOf } from './facts.ts';

interface Deps {
  readonly store: Store;
  readonly director: Director;
  readonly clock: Clock;
  readonly newSeed: () => string;
  readonly limits: Limits;
}

/** Takes people's requests to make a tournament or to change one. */
export class TournamentDesk {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async create(
    organiser: KnownGuest,
    { startsInMinutes, ...terms }: TournamentTerms,
  ): Promise<Answer<{ tournament: string }>> {
    const { store, clock, newSeed, limits } = this.#deps;
    const refusal = terms.rated && whyNotRated(terms, organiser);
    if (refusal) return refusal;
    const createdAt = clock.now();
    const startsAt = startsInMinutes === undefined ? undefined : createdAt + startsInMinutes * MINUTE;
    const most = limits.tournamentsPerOrganiser;
    for (;;) {
      const state: TournamentState = {
        id: newCode(),
        terms,
        organiser: organiser.id,
        secret: newSeed(),
        createdAt,
        startsAt,
        lapsesAt: (startsAt ?? createdAt) + TOURNAMENT_WAITS.lapse,
        entrants: [],
        joined: 0,
        barred: [],
        closing: [],
      };
      const outcome = await store.tournaments.add(state, indexOf(state), most);
      if (outcome === 'added') return { ok: true, tournament: state.id };
      if (outcome === 'tooMany')
        return fail(
          'tooManyTournaments',
          `You can organise ${most} tournaments at once. Finish or cancel one first.`,
        );
    }
  }

  async command(id: string, asker: KnownGuest, command: TournamentCommand): Promise<Answer> {
    if (!isCode(id)) return fail('unknownTournament');
    const refusal = command.type === 'join' && (await this.#whyNotJoin(id, asker));
    return (
      refusal || this.#deps.director.change(id, (state, situation) => obey(state, asker, command, situation))
    );
  }

  /** For an account that has been deleted. What it organises is cancelled, unless it has begun and so runs by itself. */
  async withdrawAll(guest: Pick<KnownGuest, 'id' | 'ids'>): Promise<void> {
    const { store, director } = this.#deps;
    for (const id of await store.tournaments.unfinishedOf(guest.ids))
      await director.change(id, (state, situation) => {
        const type = state.organiser === guest.id && !state.play ? 'cancel' : 'withdraw';
        return obey(state, guest, { type }, situation);
      });
  }

  /** The reasons that lie outside the tournament. */
  async #whyNotJoin(id: string, { id: guest, ids }: KnownGuest): Promise<Refused | undefined> {
    const { store, limits } = this.#deps;
    const state = (await store.tournaments.load(id))?.state;
    if (!state || entrantOf(state, ids) !== undefined) return undefined;
    if (await store.blocks.between(state.organiser, guest))
      return fail('blocked', 'You or the organiser of this tournament has blocked the other.');
    const most = limits.tournamentsPerPlayer;
    return (await store.tournaments.countPlaying(ids)) >= most
      ? fail('tooManyTournaments', `You can play in ${most} tournaments at once. Finish or leave one first.`)
      : undefined;
  }
}
