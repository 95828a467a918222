import {
  type Actor,
  type Advanced,
  Annals,
  advance,
  applyPatch,
  type Command,
  diff,
  type KnownDiffs,
  type Match,
  type Seat,
  seatsOf,
  type Told,
  type Viewer,
} from '@lairlands/core';
import { type Answer, fail, type Sight } from '@lairlands/protocol';
import { Queue } from '../Queue.ts';
import type { Site } from '../Site.ts';
import type { GameSocket } from '../sockets/GameSocket.ts';
import type { Snapshot } from '../store/Log.ts';
import { statusOf } from '../store/listMatches.ts';
import type { Step, StepTrace } from '../store/Step.ts';
import { wasRefused } from '../store/storeErrors.ts';
import { Chat } from './Chat.ts';
import { dueAt } from './dueAt.ts';
import { Gallery } from './Gallery.ts';

/** Hears of each step that this node has written, and whether it changed what the lobby lists. */
export type OnCommit = (relisted: boolean) => void;

/** A match in memory. It is only a cache of the log, and never runs ahead of it. */
export class LiveMatch {
  readonly id: string;
  readonly annals: Annals;
  readonly gallery: Gallery;
  readonly chat: Chat;
  /** Where the last rematch offer through this node came from. The rematch counts against that address. */
  rematchAddress: string | undefined;
  readonly #site: Site;
  readonly #onCommit: OnCommit;
  readonly #queue = new Queue();
  readonly #answered = new Map<string, Seat>();
  #entering = 0;
  #last: Pick<StepTrace, 'number' | 'at' | 'events'> = { number: 0, at: 0, events: [] };

  constructor(id: string, { match, steps }: Snapshot, site: Site, onCommit: OnCommit) {
    this.id = id;
    this.annals = new Annals(
      match,
      steps.flatMap(({ events }) => events),
    );
    this.gallery = new Gallery(id, this.annals, steps[0]?.at ?? 0, site);
    this.chat = new Chat(id, this.annals, site);
    this.#site = site;
    this.#onCommit = onCommit;
    for (const step of steps) this.#remember(step);
  }

  get match(): Match {
    return this.annals.match;
  }

  get lastStep(): number {
    return this.#last.number;
  }

  get lastEvents(): readonly Told[] {
    return this.#last.events;
  }

  get dueAt(): number | undefined {
    return dueAt(this.match, this.#last.at);
  }

  /** Also while a first viewer is on the way in, who must not miss what is announced meanwhile. */
  isWatched(): boolean {
    return this.#entering > 0 || !this.gallery.isEmpty();
  }

  hasAnswered(guest: string, id: string): boolean {
    return this.#answered.has(`${guest}:${id}`);
  }

  /** Plays a command exactly once, however often its id is sent, and answers only when it is saved. */
  submit(actor: Actor, id: string, command: Command): Promise<Answer<{ seat: Seat }>> {
    const commandId = `${actor.guest}:${id}`;
    return this.#queue.run(async () => {
      for (;;) {
        const answered = this.#answered.get(commandId);
        if (answered !== undefined) return { ok: true, seat: answered };

        // A deadline that is set by a stalled uptime would cost the next player the stall.
        if (this.#site.uptime.isStalled()) await this.#site.uptime.beat().catch(this.#site.report);
        const at = this.#site.uptime.now();
        const result = advance(this.match, actor, command, at);
        if (!result.ok) {
          if (await this.#catchUp()) continue;
          return result;
        }
        const saving = await this.#commit(result, { at, commandId, command });
        if (saving === 'saved') return { ok: true, seat: result.seat };
        // Another writer took this number, or the commit failed and may yet have landed. The log knows.
        const moved = await this.#catchUp().catch(this.#site.report);
        if (moved !== true) return fail(moved === false ? saving : 'unsure');
      }
    });
  }

  /** Seats a socket in the gallery and hands it the whole view, before any later update. */
  watch(socket: GameSocket, wanted: Viewer | undefined, give: (sight: Sight) => void): Promise<void> {
    this.#entering++;
    const entered = this.#queue.run(async () => {
      // Nothing keeps these up to date while nobody here looks.
      if (this.gallery.isEmpty()) await Promise.all([this.gallery.takeAttendance(), this.chat.catchUp()]);
      await this.#catchUp();
      const seats = seatsOf(this.match, socket.data.guest);
      const viewer =
        wanted === 'spectator' ? wanted : (seats.find((seat) => seat === wanted) ?? seats[0] ?? 'spectator');
      give({ ...this.gallery.admit(socket, viewer), seats, chat: this.chat.admit(socket) });
    });
    return entered.finally(() => this.#entering--);
  }

  unwatch(socket: GameSocket): void {
    this.gallery.dismiss(socket);
    this.chat.dismiss(socket);
  }

  /** Reads what has been written since, by whatever process. */
  async refresh(): Promise<void> {
    await this.#queue.run(() => this.#catchUp());
  }

  async #commit(
    { seat, events, match: after }: Advanced,
    { at, commandId, command }: Pick<Step, 'at' | 'commandId' | 'command'>,
  ): Promise<'saved' | 'notSaved' | 'unsure'> {
    const { store, clock, relay, report } = this.#site;
    const before = this.match;
    const known: KnownDiffs = new Map();
    const step = {
      number: this.lastStep + 1,
      at,
      seat,
      commandId,
      command,
      events,
      patch: diff(before, after, known) ?? {},
    };
    const relisted = statusOf(before) !== statusOf(after);
    // A later due time is not written: whoever wakes the match too early puts it off.
    const due = dueAt(after, step.at);
    const listing =
      relisted || (due ?? Infinity) < (this.dueAt ?? Infinity) ? { at: clock.now(), dueAt: due } : undefined;
    try {
      if (!(await store.log.commit({ id: this.id, step, after, listing }))) return 'notSaved';
    } catch (error) {
      report(error);
      return wasRefused(error) ? 'notSaved' : 'unsure';
    }
    this.#accept(step, after, known);
    relay.announce({ type: 'step', match: this.id });
    this.#onCommit(relisted);
    return 'saved';
  }

  async #catchUp(): Promise<boolean> {
    const steps = await this.#site.store.log.stepsAfter(this.id, this.lastStep);
    for (const step of steps) this.#accept(step, applyPatch(this.match, step.patch));
    return steps.length > 0;
  }

  #accept(step: Step, match: Match, known?: KnownDiffs): void {
    const before = this.match;
    this.annals.append(match, step.events);
    this.#remember(step);
    this.gallery.show(known);
    if (match.players.length > before.players.length) this.gallery.pulse();
    if (match.outcome && !before.outcome) this.chat.openToPlayers();
  }

  #remember({ number, at, commandId, seat, events }: StepTrace): void {
    this.#last = { number, at, events };
    this.#answered.set(commandId, seat);
  }
}
