import { rematchOf } from '@lairlands/core';
import { BotDriver } from '../bots/BotDriver.ts';
import { awaitedBot } from '../bots/botSeats.ts';
import type { Site } from '../Site.ts';
import { awaitsRematch } from './dueAt.ts';
import type { LiveMatch } from './LiveMatch.ts';
import type { Matches } from './Matches.ts';
import { codeAfter } from './newCode.ts';

/** No guest has so short an id. */
const SERVER = { guest: 'server', name: 'Server' };

/** Does for a match what no player will: bots' turns, timeouts, and setting up a rematch. Each is a step, so each happens once. */
export class Steward {
  readonly #live: LiveMatch;
  readonly #matches: Pick<Matches, 'create'>;
  readonly #site: Site;
  readonly #bots: BotDriver;

  constructor(live: LiveMatch, matches: Pick<Matches, 'create'>, site: Site) {
    this.#live = live;
    this.#matches = matches;
    this.#site = site;
    this.#bots = new BotDriver(live, site);
  }

  isBusy(): boolean {
    return this.#bots.isRunning();
  }

  /** Goes on from a step that this node wrote. */
  carryOn(): void {
    this.#bots.wake();
    if (awaitsRematch(this.#live.match)) this.#setUpRematch().catch(this.#site.report);
  }

  /** For a match that the index calls due, which may be too early. */
  async attend(): Promise<void> {
    const live = this.#live;
    const { store, uptime } = this.#site;
    await live.refresh();
    if ((live.dueAt ?? Infinity) <= uptime.now()) {
      if (awaitedBot(live.match) !== undefined) return this.#bots.wake();
      if (awaitsRematch(live.match)) await this.#setUpRematch();
      else await live.submit(SERVER, `timeOut-${live.lastStep}`, { type: 'timeOut' });
    }
    await store.matches.postpone(live.id, live.lastStep, live.dueAt);
  }

  stop(): void {
    this.#bots.stop();
  }

  async #setUpRematch(): Promise<void> {
    const { id, match } = this.#live;
    const actors = await Promise.all(
      match.players.map(async ({ guest, name, bot }) => ({
        guest,
        bot,
        name: bot ? name : await this.#site.store.guests.nameOf(guest),
      })),
    );
    const [host = SERVER] = actors;
    const next = codeAfter(id, match.seed);
    await this.#matches.create(next, rematchOf(match), actors, {
      host: { guest: host.guest, address: this.#live.rematchAddress },
    });
    await this.#live.submit(host, 'rematch.', { type: 'continue', next });
  }
}
