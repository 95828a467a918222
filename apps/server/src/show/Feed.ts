import { sure } from '@lairlands/core';
import { type Answer, fail, type Refused, type ShowView } from '@lairlands/protocol';
import type { ShowState } from '@lairlands/show';
import type { Relay } from '../cluster/Relay.ts';
import type { GameServer, GameSocket } from '../guests/GameSocket.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import { playsAnother, seatsHeld } from '../matches/seating.ts';
import type { Clock } from '../platform/Clock.ts';
import type { InFlight } from '../platform/InFlight.ts';
import type { Pacer } from '../platform/Pacer.ts';
import type { Report } from '../platform/Report.ts';
import type { Step } from '../store/Step.ts';
import type { Store } from '../store/Store.ts';
import { Crowd } from './Crowd.ts';
import { newsOf } from './newsOf.ts';
import { type ShowRoom, ShowRooms } from './ShowRooms.ts';
import { ShowRunner } from './ShowRunner.ts';

/** News waits this long for the rest of a burst. */
export const GATHER_MS = 200;
/** Messages are this far apart for each subscriber, so that sending takes a small share of a core however many there are. */
const GAP_MS_EACH = 3;
const STEPS_PER_SLICE = 10;
const NO_SHOW: ShowState = { curve: [], remarks: [] };

export type Welcome = (answer: Answer<{ show: ShowView }>) => void;

export interface FeedDeps {
  readonly io: GameServer;
  readonly store: Store;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly pacer: Pacer;
  readonly inFlight: InFlight;
  readonly report: Report;
}

/** One match's show on this node: it is made once, and each change is sent to all who have subscribed. */
export class Feed {
  readonly live: LiveMatch;
  readonly rooms: ShowRooms;
  readonly crowd: Crowd;
  readonly #deps: FeedDeps;
  readonly #unfollow: () => void;
  /** The steps that come while the log is read, and those who subscribe meanwhile. */
  readonly #early: Step[] = [];
  readonly #waiting = new Map<GameSocket, (refusal?: Refused) => void>();
  #runner: ShowRunner | undefined;
  /** What every subscriber has. */
  #sent = NO_SHOW;
  #sentAt = 0;
  #cancelTimer: (() => void) | undefined;
  #closed = false;

  constructor(live: LiveMatch, deps: FeedDeps) {
    this.live = live;
    this.rooms = new ShowRooms(live.id, deps.io);
    this.crowd = new Crowd(live.id, deps);
    this.#deps = deps;
    // Followed before the log is read, so that each step is in one or the other.
    this.#unfollow = live.follow((step) => this.#hear(step));
    deps.inFlight.add(this.#rebuild().catch((error) => this.#fail(error)));
  }

  get state(): ShowState {
    return this.#sent;
  }

  isClosed(): boolean {
    return this.#closed;
  }

  /** `welcome` gets the whole view as soon as there is one, and before any news. */
  admit(socket: GameSocket, guess: 0 | 1 | undefined, welcome: Welcome): void {
    this.dismiss(socket);
    const enter = (refusal?: Refused): void => {
      const room = refusal ? undefined : this.#roomFor(socket);
      this.rooms.move(socket, room);
      const crowd =
        room === 'spectators' ? { guesses: this.crowd.guesses, guess } : { guesses: [0, 0] as const };
      welcome(
        room
          ? { ok: true, show: { match: this.live.id, ...this.#sent, ...crowd } }
          : (refusal ?? fail('playersApart')),
      );
    };
    if (this.#runner) enter();
    else {
      this.rooms.move(socket, 'waiting');
      this.#waiting.set(socket, enter);
    }
  }

  dismiss(socket: GameSocket): void {
    this.#waiting.get(socket)?.(fail('notWatching', 'The show was left before it was ready.'));
    this.#waiting.delete(socket);
    this.rooms.move(socket);
  }

  /** Sends what the crowd has done since the last beat, as one message. */
  async beat(): Promise<void> {
    if (!this.#runner) return;
    const patch = (await this.crowd.recount()) ? { guesses: this.crowd.guesses } : undefined;
    const cheers = this.crowd.takeCheers();
    if (patch || cheers) this.rooms.to('spectators').emit('show', { match: this.live.id, patch, cheers });
  }

  close(): void {
    this.#closed = true;
    this.#cancelTimer?.();
    this.#unfollow();
    this.crowd.takeCheers();
  }

  #roomFor({ data: { ids } }: GameSocket): ShowRoom | undefined {
    const { match } = this.live;
    if (playsAnother(match, ids)) return undefined;
    return match.outcome || seatsHeld(match, ids).length === 0 ? 'spectators' : 'players';
  }

  async #rebuild(): Promise<void> {
    const { store, pacer, inFlight } = this.#deps;
    const { id } = this.live;
    const runner = new ShowRunner(sure(await store.log.lastSnapshot(id, 0), 'a match’s opening').match);
    for await (const page of store.log.pagesAfter(id, -1, 'download')) {
      for (let start = 0; start < page.length; start += STEPS_PER_SLICE) {
        if (this.#closed || inFlight.isClosing()) return;
        await pacer.run(id, async () => {
          runner.take(page.slice(start, start + STEPS_PER_SLICE));
          runner.catchUp();
        });
      }
    }
    // Seats are judged by the match in memory, which must not be behind the show.
    await Promise.all([this.live.refresh(), this.crowd.recount()]);
    runner.take(this.#early.splice(0));
    this.#sent = runner.catchUp();
    this.#runner = runner;
    this.#answerWaiting();
  }

  #hear(step: Step): void {
    if (!this.#runner) return void this.#early.push(step);
    if (step.events.some(({ type }) => type === 'joined' || type === 'ended')) this.#reseat();
    // A step that spectators do not see starts no timer, or the time of the next news would betray it.
    if (!this.#runner.take([step]) || this.#cancelTimer) return;
    const { clock } = this.#deps;
    const wait = Math.max(GATHER_MS, this.#sentAt + this.rooms.size * GAP_MS_EACH - clock.now());
    this.#cancelTimer = clock.after(wait, () => {
      this.#cancelTimer = undefined;
      try {
        this.#sendNews();
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  #sendNews(): void {
    const state = this.#runner?.catchUp() ?? NO_SHOW;
    const news = newsOf(this.#sent, state);
    this.#sent = state;
    if (!news) return;
    this.#sentAt = this.#deps.clock.now();
    for (const room of ['spectators', 'players'] as const)
      this.rooms.to(room).emit('show', { match: this.live.id, ...news });
  }

  /** Somebody has taken a seat, or the match is over and the crowd is no longer kept from its players. */
  #reseat(): void {
    for (const socket of this.rooms.admitted()) {
      const room = this.#roomFor(socket);
      if (room === this.rooms.roomOf(socket)) continue;
      if (!room) this.#turnAway(socket, fail('playersApart'));
      else this.rooms.move(socket, room);
      if (room === 'spectators')
        socket.emit('show', { match: this.live.id, patch: { guesses: this.crowd.guesses } });
    }
  }

  #turnAway(socket: GameSocket, refusal: Refused): void {
    this.rooms.move(socket);
    socket.emit('showClosed', { match: this.live.id, refusal });
  }

  #answerWaiting(refusal?: Refused): void {
    for (const enter of this.#waiting.values()) enter(refusal);
    this.#waiting.clear();
  }

  /** The match itself goes on without its show. */
  #fail(error: unknown): void {
    this.#deps.report(error);
    this.close();
    this.#answerWaiting(fail('serverFault'));
    for (const socket of this.rooms.admitted()) this.#turnAway(socket, fail('serverFault'));
  }
}
