import {
  type Actor,
  advance,
  applyPatch,
  type Command,
  diff,
  eventsFor,
  type Match,
  type Seat,
  seatsOf,
  type Told,
  type Viewer,
} from '@lairlands/core';
import { type Answer, fail, type Sight } from '@lairlands/protocol';
import type { Parts } from '../Parts.ts';
import { Queue } from '../Queue.ts';
import type { GameSocket } from '../sockets/GameSocket.ts';
import type { Step, StepTrace } from '../store/Step.ts';
import type { Snapshot } from '../store/Store.ts';
import type { Gallery } from './Gallery.ts';

/** A match in memory. It is only a cache of the log, and never runs ahead of it. */
export class LiveMatch {
  readonly id: string;
  readonly gallery: Gallery;
  readonly #parts: Parts;
  readonly #queue = new Queue();
  readonly #answered = new Map<string, Seat>();
  readonly #chronicle: Told[] = [];
  #match: Match;
  #lastStep = 0;

  constructor(id: string, { match, steps }: Snapshot, gallery: Gallery, parts: Parts) {
    this.id = id;
    this.gallery = gallery;
    this.#parts = parts;
    this.#match = match;
    for (const step of steps) this.#remember(step);
  }

  get match(): Match {
    return this.#match;
  }

  /** Plays a command exactly once, however often its id is sent, and answers only when it is saved. */
  submit(actor: Actor, id: string, command: Command): Promise<Answer<{ seat: Seat }>> {
    const commandId = `${actor.guest}:${id}`;
    return this.#queue.run(async () => {
      for (;;) {
        const answered = this.#answered.get(commandId);
        if (answered !== undefined) return { ok: true, seat: answered };

        const result = advance(this.#match, actor, command);
        if (!result.ok) {
          if (await this.#catchUp()) continue;
          return result;
        }
        const { seat, events, match } = result;
        const patch = diff(this.#match, match) ?? {};
        const step = {
          number: this.#lastStep + 1,
          at: this.#parts.clock.now(),
          seat,
          commandId,
          command,
          events,
          patch,
        };
        if (await this.#commit(step, match)) this.#accept(step, match);
        // Another writer took this number, or the commit failed and may yet have landed. The log knows.
        else if (!(await this.#catchUp().catch(() => false))) return fail('notSaved');
      }
    });
  }

  /** Seats a socket in the gallery and hands it the whole view, before any later update. */
  watch(socket: GameSocket, wanted: Viewer | undefined, give: (sight: Sight) => void): Promise<void> {
    return this.#queue.run(async () => {
      await this.#catchUp();
      const seats = seatsOf(this.#match, socket.data.guest.id);
      const viewer =
        wanted === 'spectator' ? wanted : (seats.find((seat) => seat === wanted) ?? seats[0] ?? 'spectator');
      const { view, seq } = this.gallery.admit(socket, viewer, this.#match);
      const chronicle = eventsFor(this.#chronicle, viewer);
      give({ match: this.id, viewer, seats, seq, view, chronicle, watching: this.gallery.watching() });
    });
  }

  /** Reads what has been written since, by whatever process. */
  async refresh(): Promise<void> {
    await this.#queue.run(() => this.#catchUp());
  }

  async #commit(step: Step, after: Match): Promise<boolean> {
    try {
      return await this.#parts.store.commit({ id: this.id, step, before: this.#match, after });
    } catch (error) {
      this.#parts.report(error);
      return false;
    }
  }

  async #catchUp(): Promise<boolean> {
    const steps = await this.#parts.store.stepsAfter(this.id, this.#lastStep);
    for (const step of steps) this.#accept(step, applyPatch(this.#match, step.patch));
    return steps.length > 0;
  }

  #accept(step: Step, match: Match): void {
    this.#match = match;
    this.#remember(step);
    this.gallery.show(match, step.events);
  }

  #remember({ number, commandId, seat, events }: StepTrace): void {
    this.#lastStep = number;
    this.#answered.set(commandId, seat);
    this.#chronicle.push(...events);
  }
}
