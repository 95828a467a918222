import { isPlayable } from '@lairlands/core';
import { type Answer, fail, isRatedMode } from '@lairlands/protocol';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Clock } from '../platform/Clock.ts';
import { Queues } from '../platform/Queues.ts';
import type { Report } from '../platform/Report.ts';
import type { Store } from '../store/Store.ts';
import { peopleOf } from '../store/tournaments/peopleOf.ts';
import type { TournamentState } from '../store/tournaments/TournamentState.ts';
import { byTime } from './byTime.ts';
import { type Situation, withoutDoubles } from './changes.ts';
import type { Changed } from './commands.ts';
import { indexOf } from './facts.ts';
import type { TournamentMatches } from './TournamentMatches.ts';

type Change = (state: TournamentState, situation: Situation) => Changed;

interface Deps {
  readonly store: Store;
  readonly tournamentMatches: TournamentMatches;
  readonly clock: Clock;
  readonly uptime: Uptime;
  readonly report: Report;
}

/** Makes every change to a tournament. It saves first and acts after, so any node can go on from wherever another stopped. */
export class Director {
  readonly #deps: Deps;
  /** Only spares this node from racing itself. */
  readonly #queues = new Queues();

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async runDue(): Promise<void> {
    const { store, clock, uptime, report } = this.#deps;
    const due = await store.tournaments.due(clock.now(), uptime.now());
    await Promise.all(due.map((id) => this.change(id).catch(report)));
  }

  /** Brings a tournament up to date with its matches and the time, and makes a change if one is given. */
  change(id: string, change?: Change): Promise<Answer> {
    return this.#queues.run(id, async () => {
      for (;;) {
        const answer = await this.#attempt(id, change);
        if (answer) return answer;
      }
    });
  }

  /** Undefined if another node got in first. */
  async #attempt(id: string, change?: Change): Promise<Answer | undefined> {
    const { store, tournamentMatches, report } = this.#deps;
    const stored = await store.tournaments.load(id);
    if (!stored) return fail('unknownTournament');
    const { mode, rules } = stored.state.terms;
    if (!isPlayable({ mode, rules }))
      return fail(
        'newerMatch',
        'That tournament was made by a newer version of Lairlands, and this server cannot run it.',
      );

    const withResults = await tournamentMatches.withResults(stored.state);
    const situation = await this.#situationOf(stored.state);
    const current = withoutDoubles(withResults, situation);
    const result = change?.(current, situation) ?? { ok: true, state: current };
    if (!result.ok) return result;
    const state = byTime(result.state, situation);

    // A merge of guests makes a tournament due without changing its state.
    const isSame =
      stored.uptimeDueAt === state.nextRoundAt && JSON.stringify(state) === JSON.stringify(stored.state);
    if (!isSame && !(await store.tournaments.replace(stored.version, state, indexOf(state))))
      return undefined;
    // The change is saved, and what fails here is still due at the next beat.
    await tournamentMatches.carryOut(state, situation.people).catch(report);
    return { ok: true };
  }

  async #situationOf({ entrants, terms: { mode }, play }: TournamentState): Promise<Situation> {
    const { store, clock, uptime } = this.#deps;
    const guests = entrants.map(({ guest }) => guest);
    const people = await peopleOf(store.db, guests);
    const seeded = play ? [] : guests.map((guest) => people(guest).id);
    const ratings =
      isRatedMode(mode) && seeded.length > 0 && (await store.ratings.of(seeded, mode, clock.now()));
    const ratingOf = (guest: string): number => (ratings ? ratings(people(guest).id).rating : 0);
    return { clock: clock.now(), uptime: uptime.now(), people, ratingOf };
  }
}
