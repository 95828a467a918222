import { SECOND } from '@lairlands/core';
import type { Bots } from '../bots/Bots.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import { awaitedBot } from '../matches/botSeats.ts';
import { awaitsRematch } from '../matches/dueAt.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import type { InFlight } from '../platform/InFlight.ts';
import type { Report } from '../platform/Report.ts';
import type { Store } from '../store/Store.ts';
import { SERVER_ACTOR } from './serverActor.ts';
import { setUpRematch } from './setUpRematch.ts';

/** A node that has a due match in memory gets this long to handle it before the others load it. */
const HEAD_START_MS = 2 * SECOND;
const DUE_PER_BEAT = 1000;

interface Deps {
  readonly matches: Matches;
  readonly store: Store;
  readonly uptime: Uptime;
  readonly inFlight: InFlight;
  readonly report: Report;
  readonly bots: Bots;
}

/** Does for matches what no player will: bots' turns, timeouts, and setting up a rematch. Each is a step, so each happens once. */
export class MatchScheduler {
  readonly #deps: Deps;
  #stopped = false;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Goes on from a step that this node wrote. */
  afterStep(live: LiveMatch): void {
    const { matches, store, bots, inFlight, report } = this.#deps;
    if (this.#stopped) return;
    bots.wake(live);
    if (awaitsRematch(live.match)) inFlight.add(setUpRematch(live, matches, store.guests).catch(report));
  }

  async runDue(): Promise<void> {
    const { matches, store, uptime, report } = this.#deps;
    const now = uptime.now();
    const due = await store.matches.due(now, DUE_PER_BEAT);
    const ours = due.filter((row) => matches.peek(row.id) || row.dueAt <= now - HEAD_START_MS);
    await Promise.all(ours.map(({ id }) => this.#run(id).catch(report)));
  }

  stop(): void {
    this.#stopped = true;
    this.#deps.bots.stop();
  }

  /** For a match that the index calls due, which may be too early. */
  async #run(id: string): Promise<void> {
    const { matches, store, uptime, bots } = this.#deps;
    const live = await matches.find(id);
    await live?.refresh();
    if (!live || this.#stopped) return;
    if ((live.dueAt ?? Infinity) <= uptime.now()) {
      if (awaitedBot(live.match) !== undefined) return bots.wake(live);
      if (awaitsRematch(live.match)) await setUpRematch(live, matches, store.guests);
      else await live.submit(SERVER_ACTOR, `timeOut-${live.lastStep}`, { type: 'timeOut' });
    }
    await store.matches.postpone(id, live.lastStep, live.dueAt);
  }
}
