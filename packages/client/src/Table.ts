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
  type Viewer,
} from '@lairlands/core';
import type { Answer, LegalOrders, Pulse, Refused, Said, Update, ViewerState } from '@lairlands/protocol';
import type { RetryingSocket } from './RetryingSocket.ts';
import { randomHex } from './randomHex.ts';

/** `events` is what led to this state. It is undefined when the whole state was fetched afresh. */
export type TableListener<M extends Mode = Mode> = (
  state: ViewerState<M>,
  events?: readonly MatchEvent<M>[],
) => void;

type Accepted = Promise<Answer<{ seat: Seat }>>;

/** One match, kept in step with the server, from one viewer's place. */
export class Table<M extends Mode = Mode> {
  readonly #link: RetryingSocket;
  readonly #match: string;
  readonly #listeners = new Set<TableListener<M>>();
  readonly #onLeave: () => boolean;
  #as: Viewer | undefined;
  /** The server's time less this device's steady clock, which a wrong date does not touch. */
  #skew = 0;
  #state: ViewerState<M> | undefined;
  #syncing: Promise<Refused | undefined> | undefined;

  /** `onLeave` tells whether this was still the connection's table for the match. */
  constructor(link: RetryingSocket, match: string, as: Viewer | undefined, onLeave: () => boolean) {
    this.#link = link;
    this.#match = match;
    this.#as = as;
    this.#onLeave = onLeave;
  }

  get state(): ViewerState<M> {
    if (!this.#state) throw new Error('The match has not been fetched yet.');
    return this.#state;
  }

  /** @deprecated Use `state`. */
  get sight(): ViewerState<M> {
    return this.state;
  }

  /** The server's time, to hold against `view.deadline` and `away`. */
  now(): number {
    return performance.now() + this.#skew;
  }

  /** Whether a player at this table would lose time by not hearing of a move. */
  isTimed(): boolean {
    const { viewer, view } = this.#state ?? {};
    return (
      view !== undefined && viewer !== 'spectator' && view.phase !== 'open' && !view.outcome && isBrisk(view)
    );
  }

  /** Returns the function that stops listening. */
  listen(listener: TableListener<M>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the first state, the present one included, that passes `test`. */
  until(test: (state: ViewerState<M>) => unknown): Promise<ViewerState<M>> {
    return new Promise((resolve) => {
      const check = (state: ViewerState<M>): void => {
        if (!test(state)) return;
        stop();
        resolve(state);
      };
      const stop = this.listen(check);
      check(this.state);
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

  /** The order is for the position in `state`. If the match has moved on, it is refused. */
  async order(order: Modes[M]['order']): Accepted {
    const { view, viewer } = this.state;
    if (view.place) return this.send({ type: 'order', order, place: view.place });
    if (viewer === 'spectator') return refuse('notSeated');
    return refuse(view.outcome ? 'matchOver' : view.game ? 'notYourTurn' : 'notStarted');
  }

  /** The orders that this viewer may give now. There are none unless it is their turn. */
  legal(): Promise<Answer<LegalOrders<M>>> {
    return new Promise((resolve) =>
      this.#link.ask('legal', { match: this.#match, as: this.state.viewer }, resolve),
    );
  }

  /** Sends a command until it is answered. When it is, `state` already shows its effect. An `id` counts once. */
  async send(command: Command<M>, id: string = randomHex(8)): Accepted {
    const { viewer } = this.state;
    if (viewer === 'spectator' && command.type !== 'join') return refuse('notSeated');
    const message = {
      match: this.#match,
      id,
      seat: viewer === 'spectator' ? undefined : viewer,
      command,
    };
    const answer = await new Promise<Awaited<Accepted>>((resolve) =>
      this.#link.ask('command', message, resolve),
    );
    await this.#syncing;
    return answer;
  }

  /** Writes in the players' room if the guest has a seat, and otherwise in the spectators'. */
  say(text: string): Promise<Answer> {
    return new Promise((resolve) =>
      this.#link.ask('say', { match: this.#match, id: randomHex(8), text }, resolve),
    );
  }

  leave(): void {
    this.#listeners.clear();
    if (this.#onLeave()) this.#link.ask('unwatch', { match: this.#match }, () => {});
  }

  /** Fetches the whole state, as is done after a gap or a reconnection. */
  sync(): Promise<Refused | undefined> {
    this.#syncing ??= new Promise((resolve) => {
      const onAnswer = (answer: Answer<ViewerState>): void => {
        this.#syncing = undefined;
        if (answer.ok) {
          this.#skew = answer.now - performance.now();
          this.#show(answer as ViewerState as ViewerState<M>);
        }
        resolve(answer.ok ? undefined : answer);
      };
      // A table that is in use would be dead without its state.
      this.#link.ask('watch', { match: this.#match, as: this.#as }, onAnswer, this.#state !== undefined);
    });
    return this.#syncing;
  }

  /** For the connection to call with what the server sends about this match. */
  receive(news: Update<M> | Pulse | Said): void {
    // The state that is on its way is newer than anything sent before it.
    if (this.#syncing) return;
    const state = this.state;
    if ('lines' in news) {
      const lines = new Map([...state.chat, ...news.lines].map((line) => [line.number, line]));
      const standing = [...lines.values()].filter(({ removed }) => !removed);
      this.#show({ ...state, chat: standing.sort((one, other) => one.number - other.number) }, []);
    } else if (news.seq !== state.seq + ('patch' in news ? 1 : 0)) {
      void this.sync();
    } else if ('patch' in news) {
      const chronicle = [...state.chronicle, ...news.events];
      this.#show(
        { ...state, seq: news.seq, view: applyPatch(state.view, news.patch), chronicle },
        news.events,
      );
      // What was hidden from a player is told at the end, but only in a whole chronicle.
      if (news.patch.outcome && state.view.delayed) void this.sync();
    } else {
      const { now, watching, away } = news;
      this.#skew = now - performance.now();
      if (watching !== state.watching || diff(state.away, away))
        this.#show({ ...state, now, watching, away }, []);
    }
  }

  #show(state: ViewerState<M>, events?: readonly MatchEvent<M>[]): void {
    this.#state = state;
    for (const listener of [...this.#listeners]) listener(state, events);
  }
}
