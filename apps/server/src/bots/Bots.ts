import { awaitedBot } from '../matches/botSeats.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import { type BotDeps, BotDriver } from './BotDriver.ts';

/** The bots of all matches on this node. */
export class Bots {
  readonly #deps: BotDeps;
  /** A driver remembers its plan between turns, for as long as its match is in memory. */
  readonly #drivers = new WeakMap<LiveMatch, BotDriver>();
  readonly #running = new Set<BotDriver>();
  #stopped = false;

  constructor(deps: BotDeps) {
    this.#deps = deps;
  }

  isPlaying(live: LiveMatch): boolean {
    return this.#drivers.get(live)?.isRunning() ?? false;
  }

  /** Does nothing unless the match waits for a bot. */
  wake(live: LiveMatch): void {
    if (this.#stopped || this.isPlaying(live) || awaitedBot(live.match) === undefined) return;
    const driver = this.#drivers.get(live) ?? new BotDriver(live, this.#deps);
    this.#drivers.set(live, driver);
    this.#running.add(driver);
    void driver.run().then(() => driver.isRunning() || this.#running.delete(driver));
  }

  stop(): void {
    this.#stopped = true;
    for (const driver of this.#running) driver.stop();
    this.#deps.thinking.close();
  }
}
