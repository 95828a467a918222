import { type GameEvent, legalPicks, type View } from '@lairlands/bots/kit';
import { FairDice, type MatchEvent, type MatchView, sure } from '@lairlands/core';
import type { BotThread, Heard } from './BotThread.ts';
import type { Fault, Question, Sitting } from './messages.ts';
import { type OrderAnswer, type PickAnswer, readOrder, readPick } from './readAnswers.ts';

export interface Threads {
  readonly timeoutMs: number;
  take(): Promise<BotThread | Fault>;
  giveBack(thread: BotThread): void;
}

/**
 * A bot in one match. It has a thread to itself, so that its fault harms no other match, and takes one question
 * at a time. If it is asked again after a fault that ended the thread, it goes on with an empty memory.
 */
export class Player {
  readonly #threads: Threads;
  readonly #sitting: Sitting;
  #thread: BotThread | undefined;
  #asking = false;
  #left = false;

  constructor(threads: Threads, sitting: Sitting) {
    this.#threads = threads;
    this.#sitting = sitting;
  }

  async pick({ options }: Pick<MatchView, 'options'>): Promise<PickAnswer> {
    const { mode, rules, seed } = this.#sitting;
    const dice = new FairDice(seed, ['pick']);
    const legal = legalPicks(mode, rules, dice);
    return readPick(mode, await this.#ask({ type: 'pick', options, legal }), legal, dice);
  }

  /** `events` are those that the seat has seen since it was last asked for an order. */
  async order({ game }: Pick<MatchView, 'game'>, events: readonly MatchEvent[]): Promise<OrderAnswer> {
    const view = sure(game, 'a game under way') as View;
    return readOrder(
      this.#sitting.mode,
      await this.#ask({ type: 'order', view, events: events as GameEvent[] }),
    );
  }

  /** Frees its thread for another match, once any question has been answered. */
  leave(): void {
    this.#left = true;
    if (this.#asking || !this.#thread) return;
    this.#threads.giveBack(this.#thread);
    this.#thread = undefined;
  }

  async #ask(question: Question): Promise<Heard> {
    this.#asking = true;
    const thread = this.#thread ?? (await this.#seat());
    const heard = 'ok' in thread ? thread : await thread.ask(question, this.#threads.timeoutMs);
    this.#asking = false;
    if (!heard.ok && this.#thread?.hasEnded) this.#thread = undefined;
    if (this.#left) this.leave();
    return heard;
  }

  async #seat(): Promise<BotThread | Fault> {
    const thread = await this.#threads.take();
    if ('ok' in thread) return thread;
    thread.sit(this.#sitting);
    this.#thread = thread;
    return thread;
  }
}
