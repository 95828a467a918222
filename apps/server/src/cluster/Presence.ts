import { randomBytes } from 'node:crypto';
import { MINUTE, SECOND } from '@lairlands/core';
import type { Clock } from '../platform/Clock.ts';
import type { Report } from '../platform/Report.ts';
import type { PresenceRow } from '../store/PresenceStore.ts';
import type { Store } from '../store/Store.ts';
import { LivenessProbe } from './LivenessProbe.ts';
import type { ProbeNews, Relay } from './Relay.ts';
import { matchIn } from './topics.ts';
import type { Uptime } from './Uptime.ts';

/** A node that has been silent for this long has taken its sockets with it. */
const NODE_SILENCE_MS = 5 * SECOND;
/** Longer than any absence that matters. */
const MEMORY_MS = 10 * MINUTE;

/** What the store says of one topic. */
export interface Occupancy {
  /** The sockets on other nodes. */
  readonly elsewhere: number;
  /** When one was last there, on any node, if that is still known. */
  readonly lastSeen?: number;
}

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly uptime: Uptime;
  readonly report: Report;
}

/** Counts sockets by topic, such as a seat or an address, over all nodes. Each node writes its own counts. */
export class Presence {
  readonly #node = randomBytes(6).toString('hex');
  readonly #deps: Deps;
  readonly #probe: LivenessProbe;
  readonly #counts = new Map<string, number>();
  readonly #unwritten = new Set<string>();
  #writing: Promise<void> | undefined;
  /** Noted as it happens, since a write may have to wait for the one before. */
  #changedAt = 0;
  #beatAt = 0;
  #sweptAt = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#probe = new LivenessProbe(deps.relay, deps.clock);
  }

  /** Returns the function that leaves. */
  enter(topic: string): () => void {
    this.#add(topic, 1);
    return () => this.#add(topic, -1);
  }

  /** Whether any topic has more sockets than its limit. Those of a node that has just died are on their way here. */
  async exceeds(limits: ReadonlyMap<string, number>): Promise<boolean> {
    const here = new Map([...limits.keys()].map((topic) => [topic, this.#counts.get(topic) ?? 0]));
    const isOver = (others: readonly PresenceRow[]): boolean =>
      [...limits].some(
        ([topic, limit]) =>
          others.reduce((sum, row) => sum + (row.topic === topic ? row.sockets : 0), here.get(topic) ?? 0) >
          limit,
      );
    if (isOver([])) return true;
    const rows = await this.#deps.store.presence.read([...limits.keys()]);
    const others = rows.filter((row) => row.sockets > 0 && this.#isElsewhere(row));
    if (!isOver(others)) return false;
    const alive = await Promise.all(others.map(({ node }) => this.#probe.isAlive(node)));
    return isOver(others.filter((_, index) => alive[index]));
  }

  hear(news: ProbeNews): void {
    if (news.type === 'here') this.#probe.heardFrom(news.node);
    else this.#deps.relay.announce({ type: 'here', node: this.#node });
  }

  /** A topic that no socket has been at lately is left out. */
  async read(topics: readonly string[]): Promise<Map<string, Occupancy>> {
    const occupancy = new Map<string, Occupancy>();
    for (const row of await this.#deps.store.presence.read(topics)) {
      const { elsewhere, lastSeen = 0 } = occupancy.get(row.topic) ?? { elsewhere: 0 };
      occupancy.set(row.topic, {
        elsewhere: elsewhere + (this.#isElsewhere(row) ? row.sockets : 0),
        lastSeen: Math.max(lastSeen, row.sockets > 0 ? row.aliveAt : row.changedAt),
      });
    }
    return occupancy;
  }

  /** Those of these topics that have a socket, on any node. */
  async occupied(topics: readonly string[]): Promise<Set<string>> {
    const occupancy = await this.read(topics);
    return new Set(topics.filter((topic) => this.#counts.has(topic) || occupancy.get(topic)?.elsewhere));
  }

  async beat(): Promise<void> {
    const { store, uptime } = this.#deps;
    const now = uptime.now();
    await store.presence.beat(this.#node, now);
    // The others may have swept this node's rows while it was cut off.
    if (now - this.#beatAt > MEMORY_MS / 2)
      for (const topic of this.#counts.keys()) this.#unwritten.add(topic);
    this.#beatAt = now;
    void this.flush();
    if (now - this.#sweptAt < MINUTE) return;
    this.#sweptAt = now;
    await store.presence.sweep(now - MEMORY_MS);
  }

  /** Resolves when the store has every count, or has failed; the next beat then tries again. */
  flush(): Promise<void> {
    this.#writing ??= this.#write()
      .catch(this.#deps.report)
      .finally(() => {
        this.#writing = undefined;
      });
    return this.#writing;
  }

  #isElsewhere({ node, aliveAt }: PresenceRow): boolean {
    return node !== this.#node && aliveAt > this.#deps.uptime.now() - NODE_SILENCE_MS;
  }

  #add(topic: string, change: number): void {
    const count = (this.#counts.get(topic) ?? 0) + change;
    if (count > 0) this.#counts.set(topic, count);
    else this.#counts.delete(topic);
    this.#changedAt = this.#deps.uptime.now();
    this.#unwritten.add(topic);
    void this.flush();
  }

  async #write(): Promise<void> {
    const { store, relay } = this.#deps;
    while (this.#unwritten.size > 0) {
      await new Promise(setImmediate);
      const topics = [...this.#unwritten];
      this.#unwritten.clear();
      try {
        await store.presence.write(
          this.#node,
          topics.map((topic) => [topic, this.#counts.get(topic) ?? 0]),
          this.#changedAt,
        );
      } catch (error) {
        for (const topic of topics) this.#unwritten.add(topic);
        throw error;
      }
      for (const match of new Set(topics.map(matchIn))) if (match) relay.tell(match, { type: 'presence' });
    }
  }
}
