import { randomInt } from 'node:crypto';
import { type Actor, GAMES, openMatch, spectatorDelay } from '@lairlands/core';
import { CODE_ALPHABET, CODE_LENGTH, type NewMatch } from '@lairlands/protocol';
import { BotDriver } from '../bots/BotDriver.ts';
import { botActor } from '../bots/botSeats.ts';
import type { Parts } from '../Parts.ts';
import type { GameServer } from '../sockets/GameSocket.ts';
import type { Step } from '../store/Step.ts';
import { LiveMatch } from './LiveMatch.ts';

export const HEARTBEAT_MS = 10_000;
const IDLE_MS = 60_000;

function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** Creates matches, and keeps those in use in memory. */
export class Matches {
  readonly #io: GameServer;
  readonly #parts: Parts;
  readonly #cache = new Map<string, { live: LiveMatch; bots: BotDriver; usedAt: number }>();
  #closed = false;
  readonly #loading = new Map<string, Promise<LiveMatch | undefined>>();

  constructor(io: GameServer, parts: Parts) {
    this.#io = io;
    this.#parts = parts;
  }

  async create(host: Actor, { after, bots = [], ...settings }: NewMatch): Promise<string> {
    const { store, clock, newSeed } = this.#parts;
    // Bots take the last seats, and the host the first if one is left.
    const actors = [host, ...bots.map(botActor)].slice(-GAMES[settings.mode].seats);
    const { match, events, seat } = openMatch(settings, newSeed(), ...actors);
    const step: Step = {
      number: 0,
      at: clock.now(),
      seat,
      commandId: '',
      command: { type: 'join' },
      events,
      patch: {},
    };
    let id = newCode();
    while (!(await store.commit({ id, step, after: match }))) id = newCode();

    if (bots.length > 0) await this.find(id);
    const previous = after ? await this.find(after) : undefined;
    // The public of a listed match is not led into a private one.
    if (previous && (match.listed || !previous.match.listed)) {
      await previous.submit(host, `continue-${id}`, { type: 'continue', next: id });
    }
    return id;
  }

  async find(id: string): Promise<LiveMatch | undefined> {
    const cached = this.#cache.get(id);
    if (cached) {
      cached.usedAt = this.#parts.clock.now();
      return cached.live;
    }
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** Tells every viewer where its sequence stands, wakes bots that are due, and forgets unused matches. */
  heartbeat(): void {
    const { clock, report } = this.#parts;
    this.#wakeDue().catch(report);
    for (const [id, { live, bots, usedAt }] of this.#cache) {
      if (!live.gallery.isEmpty()) live.refresh().then(() => live.gallery.pulse(), report);
      else if (!bots.isRunning() && clock.now() - usedAt > IDLE_MS) this.#cache.delete(id);
    }
  }

  close(): void {
    this.#closed = true;
    for (const { bots } of this.#cache.values()) bots.stop();
  }

  async #wakeDue(): Promise<void> {
    for (const id of await this.#parts.store.dueMatches(this.#parts.clock.now())) {
      if (!this.#closed) await this.find(id);
      this.#wake(id);
    }
  }

  #wake(id: string): void {
    if (!this.#closed) this.#cache.get(id)?.bots.wake();
  }

  async #load(id: string): Promise<LiveMatch | undefined> {
    const { store, clock } = this.#parts;
    let snapshot = await store.lastSnapshot(id);
    // Spectators who trail the match need turns that may lie before the last snapshot.
    if (snapshot?.match.game && spectatorDelay(snapshot.match) > 0)
      snapshot = await store.lastSnapshot(id, 0);
    if (!snapshot) return undefined;
    const live = new LiveMatch(id, snapshot, this.#io, this.#parts, () => this.#wake(id));
    await live.refresh();
    this.#cache.set(id, { live, bots: new BotDriver(live, this.#parts), usedAt: clock.now() });
    this.#wake(id);
    return live;
  }
}
