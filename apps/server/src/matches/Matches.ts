import { randomInt } from 'node:crypto';
import { type Actor, openMatch } from '@lairlands/core';
import { CODE_ALPHABET, CODE_LENGTH, type NewMatch } from '@lairlands/protocol';
import type { Parts } from '../Parts.ts';
import type { GameServer } from '../sockets/GameSocket.ts';
import type { Step } from '../store/Step.ts';
import { Gallery } from './Gallery.ts';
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
  readonly #cache = new Map<string, { live: LiveMatch; usedAt: number }>();
  readonly #loading = new Map<string, Promise<LiveMatch | undefined>>();

  constructor(io: GameServer, parts: Parts) {
    this.#io = io;
    this.#parts = parts;
  }

  async create(host: Actor, { after, ...settings }: NewMatch): Promise<string> {
    const { store, clock, newSeed } = this.#parts;
    const { match, events, seat } = openMatch(settings, newSeed(), host);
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

  /** Tells every viewer where its sequence stands, and forgets matches that nobody uses. */
  heartbeat(): void {
    const { clock, report } = this.#parts;
    for (const [id, { live, usedAt }] of this.#cache) {
      if (!live.gallery.isEmpty()) live.refresh().then(() => live.gallery.pulse(), report);
      else if (clock.now() - usedAt > IDLE_MS) this.#cache.delete(id);
    }
  }

  async #load(id: string): Promise<LiveMatch | undefined> {
    const snapshot = await this.#parts.store.lastSnapshot(id);
    if (!snapshot) return undefined;
    const live = new LiveMatch(id, snapshot, new Gallery(this.#io, id), this.#parts);
    await live.refresh();
    this.#cache.set(id, { live, usedAt: this.#parts.clock.now() });
    return live;
  }
}
