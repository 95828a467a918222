import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Table } from '@lairlands/client';
import { type Seat, WAITS } from '@lairlands/core';
import { type OpenBot, sentenceOf } from '../openBot.ts';
import { playAt, type WaitOut } from './playAt.ts';
import type { Outing } from './readOuting.ts';
import { wordResult } from './wordResult.ts';

/** Each takes a thread. */
const MOST_AT_ONCE = 8;
/** A bot that forfeits this many in a row is broken, and should not go on to lose its rating. */
const MOST_FORFEITS = 3;

export interface Deps {
  readonly client: Client;
  readonly bot: OpenBot;
  readonly outing: Outing;
  /** It is aborted when the outing ends, with an `Error` as its reason if that is a failure. */
  readonly life: AbortController;
  readonly say: (line: string) => void;
  readonly waitOut: WaitOut;
}

/** The matches that a bot is playing. */
export class Tables {
  readonly #deps: Deps;
  readonly #playing = new Map<string, Promise<void>>();
  /** A list that was read a moment ago may still name one of these. */
  readonly #lately = new Set<string>();
  #ended = 0;
  #forfeits = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Whether it is to begin more matches, some time. */
  wantsMore(): boolean {
    return this.#ended + this.#playing.size < this.#deps.outing.matches;
  }

  hasRoom(): boolean {
    return this.wantsMore() && this.#playing.size < MOST_AT_ONCE;
  }

  /** Resolves when the match is over, however often it is asked for. */
  play(match: string): Promise<void> {
    if (this.#lately.has(match)) return Promise.resolve();
    const played =
      this.#playing.get(match) ?? this.#play(match).catch((error) => this.#deps.life.abort(error));
    this.#playing.set(match, played);
    return played;
  }

  async #play(match: string): Promise<void> {
    const { client, bot, outing, life, say, waitOut } = this.#deps;
    const watched = await client.watch(match);
    if (!watched.ok) return waitOut(watched).finally(() => this.#playing.delete(match));
    const { table } = watched;
    const [seat = 0] = table.state.seats;
    const fault = await playAt(table, seat, bot, waitOut);
    if (life.signal.aborted) return;
    if (fault) say(`Forfeited: ${sentenceOf(bot.name, fault)}`);
    say(await wordResult(client, outing.url, table.state, seat));

    this.#playing.delete(match);
    if (table.state.view.outcome) this.#noteEnd(match);
    this.#forfeits = fault ? this.#forfeits + 1 : 0;
    if (this.#forfeits >= MOST_FORFEITS)
      throw new Error(
        `${bot.name} has forfeited ${MOST_FORFEITS} matches in a row. Try it in lairlands arena.`,
      );
    if (!this.wantsMore() && this.#playing.size === 0) return life.abort('done');
    void this.#stayForRematch(table, seat).finally(() => table.leave());
  }

  #noteEnd(match: string): void {
    this.#ended++;
    this.#lately.add(match);
    setTimeout(() => this.#lately.delete(match), WAITS.rematch).unref();
  }

  async #stayForRematch(table: Table, seat: Seat): Promise<void> {
    const { rated, tournament } = table.state.view;
    if (rated || tournament) return;
    const patience = sleep(WAITS.rematch, undefined, { ref: false });
    if (!(await Promise.race([table.until(({ view }) => view.rematch === 1 - seat), patience]))) return;
    if (!(await table.send({ type: this.hasRoom() ? 'offerRematch' : 'declineRematch' })).ok) return;
    const agreed = await Promise.race([
      table.until(({ view }) => view.next || view.rematch !== 'agreed'),
      patience,
    ]);
    if (agreed?.view.next) void this.play(agreed.view.next);
  }
}
