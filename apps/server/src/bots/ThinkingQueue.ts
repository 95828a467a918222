import type { Question } from '@lairlands/bots';
import { type Mode, type Modes, SECOND } from '@lairlands/core';
import type { Clock } from '../platform/Clock.ts';

/** Far beyond any real thought. The wait for a free thread does not count. */
export const THINKING_LIMIT_MS = 20 * SECOND;

type Orders = Modes[Mode]['order'][];

/** Gets a bot's orders. It may stop working on them once `signal` aborts. */
export type Think = (question: Question, signal: AbortSignal) => Promise<Orders>;

/** Hands bots' questions to the threads: first those that a person waits for, a guest at a time, and then the rest. */
export class ThinkingQueue {
  readonly #think: Think;
  readonly #clock: Clock;
  /** By guest, in the order in which they are served. */
  readonly #awaited = new Map<string, (() => void)[]>();
  readonly #rest: (() => void)[] = [];
  #free: number;

  constructor(think: Think, threads: number, clock: Clock) {
    this.#think = think;
    this.#free = threads;
    this.#clock = clock;
  }

  /** `rival` is the guest who plays the bot, if one does. */
  async ask(question: Question, rival: string | undefined): Promise<Orders> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#queueOf(rival).push(start));
    return this.#withinLimit(question).finally(() => this.#startNext());
  }

  /** Those that wait are never answered. */
  close(): void {
    this.#awaited.clear();
    this.#rest.length = 0;
  }

  #queueOf(rival: string | undefined): (() => void)[] {
    if (rival === undefined) return this.#rest;
    const line = this.#awaited.get(rival) ?? [];
    this.#awaited.set(rival, line);
    return line;
  }

  #startNext(): void {
    const [rival, line = this.#rest] = this.#awaited.entries().next().value ?? [];
    const start = line.shift();
    if (rival !== undefined) {
      this.#awaited.delete(rival);
      if (line.length > 0) this.#awaited.set(rival, line);
    }
    if (start) start();
    else this.#free++;
  }

  async #withinLimit(question: Question): Promise<Orders> {
    const thought = new AbortController();
    const late = new Promise<never>((_, reject) => {
      thought.signal.addEventListener('abort', () => reject(new Error('A bot thought for too long.')));
    });
    const orders = this.#think(question, thought.signal);
    const cancel = this.#clock.after(THINKING_LIMIT_MS, () => thought.abort());
    return Promise.race([late, orders]).finally(cancel);
  }
}
