import {
  type Actor,
  Annals,
  advance,
  applyPatch,
  type Command,
  diff,
  type Match,
  type Seat,
  seatsOf,
  type Told,
  type Viewer,
} from '@lairlands/core';
import { type Answer, fail, type Sight } from '@lairlands/protocol';
import type { Parts } from '../Parts.ts';
import { Queue } from '../Queue.ts';
import type { GameServer, GameSocket } from '../sockets/GameSocket.ts';
import type { Step, StepTrace } from '../store/Step.ts';
import type { Snapshot } from '../store/Store.ts';
import { Gallery } from './Gallery.ts';

/** A match in memory. It is only a cache of the log, and never runs ahead of it. */
export class LiveMatch {
  readonly id: string;
  readonly annals: Annals;
  readonly gallery: Gallery;
  readonly #onStep: () => void;
  readonly #parts: Parts;
  readonly #queue = new Queue();
  readonly #answered = new Map<string, Seat>();
  #lastEvents: readonly Told[] = [];
  #lastStep = 0;

  constructor(id: string, { match, steps }: Snapshot, io: GameServer, parts: Parts, onStep: () => void) {
    this.id = id;
    this.annals = new Annals(
      match,
      steps.flatMap(({ events }) => events),
    );
    this.gallery = new Gallery(io, id, this.annals);
    this.#parts = parts;
    this.#onStep = onStep;
    for (const step of steps) this.#remember(step);
  }

  get match(): Match {
    return this.annals.match;
  }

  get lastEvents(): readonly Told[] {
    return this.#lastEvents;
  }

  /** Plays a command exactly once, however often its id is sent, and answers only when it is saved. */
  submit(actor: Actor, id: string, command: Command): Promise<Answer<{ seat: Seat }>> {
    const commandId = `${actor.guest}:${id}`;
    return this.#queue.run(async () => {
      for (;;) {
        const answered = this.#answered.get(commandId);
        if (answered !== undefined) return { ok: true, seat: answered };

        const result = advance(this.match, actor, command);
        if (!result.ok) {
          if (await this.#catchUp()) continue;
          return result;
        }
        const { seat, events, match } = result;
        const patch = diff(this.match, match) ?? {};
        const step = {
          number: this.#lastStep + 1,
          at: this.#parts.clock.now(),
          seat,
          commandId,
          command,
          events,
          patch,
        };
        if (await this.#commit(step, match)) {
          this.#accept(step, match);
          continue;
        }
        // Another writer took this number, or the commit failed and may yet have landed. The log knows.
        const moved = await this.#catchUp().catch(this.#parts.report);
        if (!moved) return fail(moved === false ? 'notSaved' : 'unsure');
      }
    });
  }

  /** Seats a socket in the gallery and hands it the whole view, before any later update. */
  watch(socket: GameSocket, wanted: Viewer | undefined, give: (sight: Sight) => void): Promise<void> {
    return this.#queue.run(async () => {
      await this.#catchUp();
      const seats = seatsOf(this.match, socket.data.guest.id);
      const viewer =
        wanted === 'spectator' ? wanted : (seats.find((seat) => seat === wanted) ?? seats[0] ?? 'spectator');
      give({ ...this.gallery.admit(socket, viewer), seats });
    });
  }

  /** Reads what has been written since, by whatever process. */
  async refresh(): Promise<void> {
    await this.#queue.run(() => this.#catchUp());
  }

  async #commit(step: Step, after: Match): Promise<boolean> {
    try {
      return await this.#parts.store.commit({ id: this.id, step, before: this.match, after });
    } catch (error) {
      this.#parts.report(error);
      return false;
    }
  }

  async #catchUp(): Promise<boolean> {
    const steps = await this.#parts.store.stepsAfter(this.id, this.#lastStep);
    for (const step of steps) this.#accept(step, applyPatch(this.match, step.patch));
    return steps.length > 0;
  }

  #accept(step: Step, match: Match): void {
    this.annals.append(match, step.events);
    this.#remember(step);
    this.gallery.show();
    this.#onStep();
  }

  #remember({ number, commandId, seat, events }: StepTrace): void {
    this.#lastStep = number;
    this.#answered.set(commandId, seat);
    this.#lastEvents = events;
  }
}
