import { SECOND } from '@lairlands/core';
import {
  type Answer,
  fail,
  isCode,
  type Page,
  type TournamentLists,
  type TournamentRow,
  type TournamentView,
} from '@lairlands/protocol';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Clock } from '../platform/Clock.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import { peopleOf } from '../store/tournaments/peopleOf.ts';
import type { Summary, TournamentState } from '../store/tournaments/TournamentState.ts';
import { awaitedBy, codeOf, entrantOf, phaseOf } from './facts.ts';
import { rowOf, type SharedView, sharedViewOf, withCorrectable } from './viewOf.ts';

/** Names change with no new version, so a view is kept only this long. */
const KEPT_MS = 5 * SECOND;

interface Prepared {
  readonly state: TournamentState;
  readonly view: SharedView;
}

interface Kept {
  readonly version: number;
  readonly at: number;
  readonly prepared: Promise<Prepared | undefined>;
}

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
  readonly uptime: Uptime;
}

function timeUntil(at: number | undefined, now: number): number | undefined {
  return at === undefined ? undefined : Math.max(0, at - now);
}

/** Shows tournaments. All who read one version share one view, so each costs only a look at the version. */
export class TournamentReader {
  readonly #deps: Deps;
  readonly #kept = new Map<string, Kept>();

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** `ids` are empty for someone who is no guest. */
  async read(id: string, ids: GuestIds): Promise<Answer<TournamentView>> {
    const { store, clock, uptime } = this.#deps;
    const [latest] = isCode(id) ? await store.tournaments.versionsOf([id]) : [];
    const prepared = latest && (await this.#prepared(id, latest.version));
    if (!prepared) return fail('unknownTournament');
    const { state, view } = prepared;
    const organiser = ids.includes(state.organiser) || undefined;
    const entrant = entrantOf(state, ids);
    const awaited = awaitedBy(state).find(({ players }) => players.includes(entrant ?? -1));
    // Nobody is sent to a match that is still being created.
    const isReady = latest.ready && latest.version === view.version;
    return {
      ok: true,
      ...view,
      boards: organiser ? withCorrectable(view.boards, state) : view.boards,
      startsInMs: phaseOf(state) === 'open' ? timeUntil(state.startsAt, clock.now()) : undefined,
      nextRoundInMs: timeUntil(state.nextRoundAt, uptime.now()),
      you: { organiser, entrant, match: awaited && isReady ? codeOf(state, awaited) : undefined },
    };
  }

  async lists(ids: GuestIds, pages: Record<keyof TournamentLists, number>): Promise<TournamentLists> {
    const { tournaments } = this.#deps.store;
    const mine = ids.length > 0 ? await tournaments.of(ids, pages.mine) : { rows: [], page: 0, pages: 1 };
    return {
      mine: await this.#named(mine),
      listed: await this.#named(await tournaments.listed(pages.listed, this.#deps.clock.now())),
    };
  }

  forgetOld(): void {
    for (const [id, { at }] of this.#kept) if (this.#deps.clock.now() - at >= KEPT_MS) this.#kept.delete(id);
  }

  async #named(page: Page<Summary>): Promise<Page<TournamentRow>> {
    const { store, clock } = this.#deps;
    const people = await peopleOf(
      store.db,
      page.rows.flatMap(({ organiser, winner }) => [organiser, winner ?? organiser]),
    );
    const rows = page.rows.map((row) => ({
      ...rowOf(row, people),
      startsInMs: timeUntil(row.startsAt, clock.now()),
    }));
    return { ...page, rows };
  }

  #prepared(id: string, version: number): Promise<Prepared | undefined> {
    const kept = this.#kept.get(id);
    if (kept && kept.version >= version) return kept.prepared;
    const prepared = this.#prepare(id);
    this.#kept.set(id, { version, at: this.#deps.clock.now(), prepared });
    prepared.catch(() => this.#kept.delete(id));
    return prepared;
  }

  async #prepare(id: string): Promise<Prepared | undefined> {
    const { store } = this.#deps;
    const stored = await store.tournaments.load(id);
    if (!stored) return undefined;
    const { state } = stored;
    const people = await peopleOf(store.db, [state.organiser, ...state.entrants.map(({ guest }) => guest)]);
    return { state, view: sharedViewOf(stored, people) };
  }
}
