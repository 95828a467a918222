import {
  applyPatch,
  type Command,
  diff,
  isBrisk,
  type MatchEvent,
  type Mode,
  type Modes,
  refuse,
  type Seat,
  spectatorDelay,
  type Viewer,
} from '@lairlands/core';
import type { Answer, Pulse, Refused, Said, Sight, Update } from '@lairlands/protocol';
import type { Line } from './Line.ts';
import { randomHex } from './randomHex.ts';

/** `events` is what led to this sight. It is undefined when the whole sight was fetched afresh. */
export type TableListener<M extends Mode = Mode> = (
  sight: Sight<M>,
  events?: readonly MatchEvent<M>[],
) => void;

type Accepted = Promise<Answer<{ seat: Seat }>>;

/** One match, kept in step with the server, from one viewer's place. */
export class Table<M extends Mode = Mode> {
  readonly #line: Line;
  readonly #match: string;
  readonly #listeners = new Set<TableListener<M>>();
  readonly #onLeave: () => boolean;
  #as: Viewer | undefined;
  /** The server's time less this device's steady clock, which a wrong date does not touch. */
  #skew = 0;
  #sight: Sight<M> | undefined;
  #syncing: Promise<Refused | undefined> | undefined;

  /** `onLeave` tells whether this was still the connection's table for the match. */
  constructor(line: Line, match: string, as: Viewer | undefined, onLeave: () => boolean) {
    this.#line = line;
    this.#match = match;
    this.#as = as;
    this.#onLeave = onLeave;
  }

  get sight(): Sight<M> {
    if (!this.#sight) throw new Error('The match has not been fetched yet.');
    return this.#sight;
  }

  /** The server's time, to hold against `view.deadline` and `away`. */
  now(): number {
    return performance.now() + this.#skew;
  }

  /** Whether a player at this table would lose time by not hearing of a move. */
  isTimed(): boolean {
    const { viewer, view } = this.#sight ?? {};
    return (
      view !== undefined && viewer !== 'spectator' && view.phase !== 'open' && !view.outcome && isBrisk(view)
    );
  }

  /** Returns the function that stops listening. */
  listen(listener: TableListener<M>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the first sight, the present one included, that passes `test`. */
  until(test: (sight: Sight<M>) => unknown): Promise<Sight<M>> {
    return new Promise((resolve) => {
      const check = (sight: Sight<M>): void => {
        if (!test(sight)) return;
        stop();
        resolve(sight);
      };
      const stop = this.listen(check);
      check(this.sight);
    });
  }

  /** Takes the free seat, and looks at the match from there. */
  async join(): Accepted {
    const answer = await this.send({ type: 'join' });
    if (!answer.ok) return answer;
    await this.#syncing;
    this.#as = answer.seat;
    return (await this.sync()) ?? answer;
  }

  /** Whoever means to check the dice brings a `nonce`, and keeps it. */
  pick(pick: Modes[M]['pick'], nonce: string = randomHex(16)): Accepted {
    return this.send({ type: 'pick', pick, nonce });
  }

  /** The order is for the position in `sight`. If the match has moved on, it is refused. */
  async order(order: Modes[M]['order']): Accepted {
    const { view, viewer } = this.sight;
    if (view.place) return this.send({ type: 'order', order, place: view.place });
    if (viewer === 'spectator') return refuse('notSeated');
    return refuse(view.outcome ? 'matchOver' : view.game ? 'notYourTurn' : 'notStarted');
  }

  /** Sends a command until it is answered. When it is, `sight` already shows its effect. An `id` counts once. */
  async send(command: Command<M>, id: string = randomHex(8)): Accepted {
    const { viewer } = this.sight;
    if (viewer === 'spectator' && command.type !== 'join') return refuse('notSeated');
    const message = {
      match: this.#match,
      id,
      seat: viewer === 'spectator' ? undefined : viewer,
      command,
    };
    const answer = await new Promise<Awaited<Accepted>>((resolve) =>
      this.#line.ask('command', message, resolve),
    );
    await this.#syncing;
    return answer;
  }

  /** Writes in the players' room if the guest has a seat, and otherwise in the spectators'. */
  say(text: string): Promise<Answer> {
    return new Promise((resolve) =>
      this.#line.ask('say', { match: this.#match, id: randomHex(8), text }, resolve),
    );
  }

  leave(): void {
    this.#listeners.clear();
    if (this.#onLeave()) this.#line.ask('unwatch', { match: this.#match }, () => {});
  }

  /** Fetches the whole sight, as is done after a gap or a reconnection. */
  sync(): Promise<Refused | undefined> {
    this.#syncing ??= new Promise((resolve) => {
      const onAnswer = (answer: Answer<Sight>): void => {
        this.#syncing = undefined;
        if (answer.ok) {
          this.#skew = answer.now - performance.now();
          this.#show(answer as Sight as Sight<M>);
        }
        resolve(answer.ok ? undefined : answer);
      };
      // A table that is in use would be dead without its sight.
      this.#line.ask('watch', { match: this.#match, as: this.#as }, onAnswer, this.#sight !== undefined);
    });
    return this.#syncing;
  }

  /** For the connection to call with what the server sends about this match. */
  receive(news: Update<M> | Pulse | Said): void {
    // The sight that is on its way is newer than anything sent before it.
    if (this.#syncing) return;
    const sight = this.sight;
    if ('lines' in news) {
      const lines = new Map([...sight.chat, ...news.lines].map((line) => [line.number, line]));
      this.#show({ ...sight, chat: [...lines.values()].sort((one, other) => one.number - other.number) }, []);
    } else if (news.seq !== sight.seq + ('patch' in news ? 1 : 0)) {
      void this.sync();
    } else if ('patch' in news) {
      const chronicle = [...sight.chronicle, ...news.events];
      this.#show(
        { ...sight, seq: news.seq, view: applyPatch(sight.view, news.patch), chronicle },
        news.events,
      );
      // What was hidden from a player is told at the end, but only in a whole chronicle.
      if (news.patch.outcome && spectatorDelay(sight.view) > 0) void this.sync();
    } else {
      const { now, watching, away } = news;
      this.#skew = now - performance.now();
      if (watching !== sight.watching || diff(sight.away, away))
        this.#show({ ...sight, now, watching, away }, []);
    }
  }

  #show(sight: Sight<M>, events?: readonly MatchEvent<M>[]): void {
    this.#sight = sight;
    for (const listener of [...this.#listeners]) listener(sight, events);
  }
}
