import { randomInt } from 'node:crypto';
import { type Actor, type MatchSettings, MINUTE, openMatch, SECOND } from '@lairlands/core';
import { fail, isCode, type Refused } from '@lairlands/protocol';
import type { MatchNews, Relay } from '../cluster/Relay.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Clock } from '../platform/Clock.ts';
import type { InFlight } from '../platform/InFlight.ts';
import type { Report } from '../platform/Report.ts';
import type { Snapshot } from '../store/Log.ts';
import type { Listing, Step } from '../store/Step.ts';
import { dueAt } from './dueAt.ts';
import type { LiveMatch, StepListener } from './LiveMatch.ts';
import type { MatchLog } from './MatchLog.ts';

export const HEARTBEAT_MS = 10 * SECOND;
export const IDLE_MS = MINUTE;
const FINISHED_MS = 2 * SECOND;

interface Entry {
  readonly live: LiveMatch;
  usedAt: number;
  pulseAt: number;
}

interface Deps {
  readonly log: MatchLog;
  readonly relay: Relay;
  readonly inFlight: InFlight;
  readonly report: Report;
  readonly clock: Clock;
  readonly uptime: Uptime;
  readonly newSeed: () => string;
  readonly newLiveMatch: (id: string, snapshot: Snapshot, onStep: StepListener) => LiveMatch;
}

/** Creates matches, and keeps those in use in memory. */
export class Matches {
  readonly #deps: Deps;
  readonly #listeners: StepListener[] = [];
  readonly #cache = new Map<string, Entry>();
  readonly #loading = new Map<string, Promise<LiveMatch | undefined>>();

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  get inMemory(): number {
    return this.#cache.size;
  }

  /** The step that creates a match counts too. */
  onStep(listener: StepListener): void {
    this.#listeners.push(listener);
  }

  /** False if there already is a match with that code. */
  async create(
    id: string,
    settings: MatchSettings,
    actors: readonly Actor[],
    origin: Pick<Listing, 'host' | 'paired'>,
  ): Promise<boolean> {
    const { log, uptime, newSeed, newLiveMatch } = this.#deps;
    const at = uptime.now();
    const { match, events, seat } = openMatch(settings, newSeed(), actors, at);
    const step: Step = { number: 0, at, seat, commandId: '', command: { type: 'join' }, events, patch: {} };
    const listing = { dueAt: dueAt(match, at), ...origin };
    if (!(await log.commit({ id, step, after: match }, listing, origin.host ?? {}))) return false;
    this.#notify(await this.#keep(newLiveMatch(id, { match, steps: [step] }, this.#notify)), true);
    return true;
  }

  async find(id: string): Promise<LiveMatch | undefined> {
    const cached = this.#cache.get(id);
    if (cached) {
      cached.usedAt = this.#deps.clock.now();
      return cached.live;
    }
    if (!isCode(id)) return undefined;
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** For a code that `find` gave nothing for. */
  whyNotFound(id: string): Refused {
    return fail(this.#deps.log.isNewer(id) ? 'newerMatch' : 'unknownMatch');
  }

  /** Neither loads the match nor counts as a use of it. */
  peek(id: string): LiveMatch | undefined {
    return this.#cache.get(id)?.live;
  }

  peekAll(): LiveMatch[] {
    return [...this.#cache.values()].map(({ live }) => live);
  }

  /** The watched matches whose heartbeat has come, or `all` of them. Each is given its next time. */
  takeHeartbeats(all: boolean): LiveMatch[] {
    const now = this.#deps.clock.now();
    const entries = [...this.#cache.values()].filter(
      ({ live, pulseAt }) => (all || pulseAt <= now) && live.isWatched(),
    );
    for (const entry of entries)
      entry.pulseAt += Math.ceil((now + 1 - entry.pulseAt) / HEARTBEAT_MS) * HEARTBEAT_MS;
    return entries.map(({ live }) => live);
  }

  forgetUnused(isBusy: (live: LiveMatch) => boolean): void {
    const now = this.#deps.clock.now();
    for (const [id, { live, usedAt }] of this.#cache) {
      const idle = now - usedAt > (live.match.outcome ? FINISHED_MS : IDLE_MS);
      if (!idle || live.isWatched() || isBusy(live)) continue;
      this.#cache.delete(id);
      this.#deps.relay.unfollow(id);
    }
  }

  readonly #notify: StepListener = (live, relisted, before) => {
    for (const listener of this.#listeners) listener(live, relisted, before);
  };

  async #load(id: string): Promise<LiveMatch | undefined> {
    const snapshot = await this.#deps.log.load(id);
    if (!snapshot) return undefined;
    const live = this.#deps.newLiveMatch(id, snapshot, this.#notify);
    await live.refresh();
    return this.#keep(live);
  }

  #hear(id: string, news: MatchNews): void {
    const { inFlight, report } = this.#deps;
    const live = this.peek(id);
    if (live && !inFlight.isClosing()) inFlight.add(live.hear(news).catch(report));
  }

  /** A copy that got into memory first wins. */
  async #keep(live: LiveMatch): Promise<LiveMatch> {
    // A step that came before this is found by the first viewer or command, or shows as a gap.
    await this.#deps.relay.follow(live.id, (news) => this.#hear(live.id, news));
    const now = this.#deps.clock.now();
    // Matches that come together, as after a restart, must not all have their heartbeat in one instant.
    const entry = this.#cache.get(live.id) ?? { live, usedAt: now, pulseAt: now + randomInt(HEARTBEAT_MS) };
    this.#cache.set(live.id, entry);
    return entry.live;
  }
}
