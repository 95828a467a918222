import { randomInt } from 'node:crypto';
import { type Actor, type MatchSettings, MINUTE, openMatch, SECOND, spectatorDelay } from '@lairlands/core';
import { isCode } from '@lairlands/protocol';
import type { News } from '../relay/Relay.ts';
import type { Site } from '../Site.ts';
import type { Snapshot } from '../store/Log.ts';
import type { Listing, Step } from '../store/Step.ts';
import { dueAt } from './dueAt.ts';
import { LiveMatch } from './LiveMatch.ts';
import { Steward } from './Steward.ts';

export const HEARTBEAT_MS = 10 * SECOND;
export const IDLE_MS = MINUTE;
const FINISHED_MS = 2 * SECOND;
/** A node that has a due match in memory gets this long to attend to it before the others load it. */
const HEAD_START_MS = 2 * SECOND;
const DUE_PER_BEAT = 1000;

interface Entry {
  readonly live: LiveMatch;
  readonly steward: Steward;
  usedAt: number;
  pulseAt: number;
}

/** Creates matches, and keeps those in use in memory. */
export class Matches {
  readonly #site: Site;
  readonly #onRelisted: () => void;
  readonly #cache = new Map<string, Entry>();
  readonly #loading = new Map<string, Promise<Entry | undefined>>();
  #closed = false;

  constructor(site: Site, onRelisted: () => void) {
    this.#site = site;
    this.#onRelisted = onRelisted;
  }

  get inMemory(): number {
    return this.#cache.size;
  }

  /** False if there already is a match with that code. */
  async create(
    id: string,
    settings: MatchSettings,
    actors: readonly Actor[],
    origin: Pick<Listing, 'host' | 'paired'>,
  ): Promise<boolean> {
    const { store, clock, uptime, newSeed, quota } = this.#site;
    const at = uptime.now();
    const { match, events, seat } = openMatch(settings, newSeed(), actors, at);
    const step: Step = { number: 0, at, seat, commandId: '', command: { type: 'join' }, events, patch: {} };
    const listing = { at: clock.now(), dueAt: dueAt(match, at), ...origin };
    const bytes = await store.log.commit({ id, step, after: match, listing });
    if (!bytes) return false;
    quota.charge(origin.host ?? {}, bytes);
    this.#onRelisted();
    const { steward } = this.#cache.get(id) ?? this.#keep(this.#entryOf(id, { match, steps: [step] }));
    if (!this.#closed) steward.carryOn();
    return true;
  }

  async find(id: string): Promise<LiveMatch | undefined> {
    return (await this.#find(id))?.live;
  }

  /** Brings matches up to the store, with a few queries for them all. */
  async refresh(matches: readonly LiveMatch[]): Promise<void> {
    const { store, presence } = this.#site;
    const heads = new Map(
      (await store.log.heads(matches.map(({ id }) => id))).map((head) => [head.id, head]),
    );
    const company = await presence.read(matches.flatMap(({ gallery }) => gallery.topics));
    for (const live of matches) {
      const { step = 0, line = 0 } = heads.get(live.id) ?? {};
      if (step > live.lastStep) await live.refresh();
      if (line > live.chat.lastLine) await live.chat.catchUp();
      live.gallery.noteCompany(company);
    }
  }

  /** Follows another node's change to a match that somebody here watches. */
  async hear(news: Extract<News, { match: string }>): Promise<void> {
    const live = this.#cache.get(news.match)?.live;
    if (!live?.isWatched()) return;
    if (news.type === 'step') await live.refresh();
    else await (news.type === 'chat' ? live.chat.catchUp() : live.gallery.recount());
  }

  async attendToDue(): Promise<void> {
    const { store, uptime, report } = this.#site;
    const now = uptime.now();
    const due = await store.matches.due(now, DUE_PER_BEAT);
    const ours = due.filter(({ id, dueAt }) => this.#cache.has(id) || dueAt <= now - HEAD_START_MS);
    const attend = async (id: string): Promise<void> => {
      const entry = await this.#find(id);
      if (!this.#closed) await entry?.steward.attend();
    };
    await Promise.all(ours.map(({ id }) => attend(id).catch(report)));
  }

  forgetUnused(): void {
    const now = this.#site.clock.now();
    for (const [id, { live, steward, usedAt }] of this.#cache) {
      if (
        now - usedAt > (live.match.outcome ? FINISHED_MS : IDLE_MS) &&
        !live.isWatched() &&
        !steward.isBusy()
      )
        this.#cache.delete(id);
    }
  }

  /** Tells the viewers of each match where their sequence stands, when its time has come or for `all` at once. */
  async heartbeat(all: boolean): Promise<void> {
    const now = this.#site.clock.now();
    const entries = [...this.#cache.values()].filter(
      ({ live, pulseAt }) => (all || pulseAt <= now) && live.isWatched(),
    );
    for (const entry of entries)
      entry.pulseAt += Math.ceil((now + 1 - entry.pulseAt) / HEARTBEAT_MS) * HEARTBEAT_MS;
    const watched = entries.map(({ live }) => live);
    await this.refresh(watched);
    for (const { gallery } of watched) gallery.pulse();
  }

  close(): void {
    this.#closed = true;
    for (const { steward } of this.#cache.values()) steward.stop();
  }

  async #find(id: string): Promise<Entry | undefined> {
    const cached = this.#cache.get(id);
    if (cached) {
      cached.usedAt = this.#site.clock.now();
      return cached;
    }
    if (!isCode(id)) return undefined;
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #load(id: string): Promise<Entry | undefined> {
    const { log } = this.#site.store;
    let snapshot = await log.lastSnapshot(id);
    // Spectators who trail the match need turns that may lie before the last snapshot.
    if (snapshot?.match.game && spectatorDelay(snapshot.match) > 0) snapshot = await log.lastSnapshot(id, 0);
    if (!snapshot) return undefined;
    const entry = this.#entryOf(id, snapshot);
    await entry.live.refresh();
    return this.#cache.get(id) ?? this.#keep(entry);
  }

  #entryOf(id: string, snapshot: Snapshot): Entry {
    const live = new LiveMatch(id, snapshot, this.#site, (relisted) => {
      if (relisted) this.#onRelisted();
      if (!this.#closed) steward.carryOn();
    });
    const steward: Steward = new Steward(live, this, this.#site);
    const now = this.#site.clock.now();
    // Matches that come together, as after a restart, must not all have their heartbeat in one instant.
    return { live, steward, usedAt: now, pulseAt: now + randomInt(HEARTBEAT_MS) };
  }

  #keep(entry: Entry): Entry {
    this.#cache.set(entry.live.id, entry);
    return entry;
  }
}
