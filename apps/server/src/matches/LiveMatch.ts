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
  type Told,
  type Viewer,
} from '@lairlands/core';
import { type Answer, fail, type Sight } from '@lairlands/protocol';
import type { Payer } from '../guards/DiskQuota.ts';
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
import { seatsHeld } from './seating.ts';

type Accepted = Answer<{ seat: Seat }>;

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
  readonly #unanswered = new Map<string, Promise<Accepted>>();
  #host: Payer | undefined;
  /** Whether a commit of the next step got no answer, and so may still land. */
  #inDoubt = false;
  #entering = 0;
  #events = 0;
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

  /** How many events a whole chronicle has. */
  get length(): number {
    return this.#events;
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

  /**
   * Plays a command exactly once, however often its id is sent, and answers only when it is saved.
   * With no `payer`, the disk that it takes counts against whoever created the match.
   */
  submit(actor: Actor, id: string, command: Command, payer?: Payer): Promise<Accepted> {
    const commandId = `${actor.guest}:${id}`;
    // A client asks again while the store is slow, and its copies must not pile up behind the first.
    const answer =
      this.#unanswered.get(commandId) ??
      this.#queue
        .run(() => this.#play(actor, { commandId, command }, payer))
        .finally(() => this.#unanswered.delete(commandId));
    this.#unanswered.set(commandId, answer);
    return answer;
  }

  /** Seats a socket in the gallery and hands it the whole view, before any later update. */
  watch(socket: GameSocket, wanted: Viewer | undefined, give: (sight: Sight) => void): Promise<void> {
    this.#entering++;
    const entered = this.#queue.run(async () => {
      // Nothing keeps these up to date while nobody here looks.
      if (this.gallery.isEmpty()) await Promise.all([this.gallery.takeAttendance(), this.chat.catchUp()]);
      await this.#catchUp();
      const seats = seatsHeld(this.match, socket.data.ids);
      const viewer =
        wanted === 'spectator' ? wanted : (seats.find((seat) => seat === wanted) ?? seats[0] ?? 'spectator');
      give({ ...this.gallery.admit(socket, viewer, seats), seats, chat: this.chat.admit(socket) });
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

  async #play(actor: Actor, given: Pick<Step, 'commandId' | 'command'>, payer?: Payer): Promise<Accepted> {
    const { store, uptime, quota, report } = this.#site;
    if (!payer) this.#host ??= await store.matches.hostOf(this.id);
    for (;;) {
      const answered = this.#answered.get(given.commandId);
      if (answered !== undefined) return { ok: true, seat: answered };

      // A deadline that is set by a stalled uptime would cost the next player the stall.
      if (uptime.isStalled()) await uptime.beat().catch(report);
      const at = uptime.now();
      const result = advance(this.match, actor, given.command, at);
      if (!result.ok) {
        if (await this.#catchUp()) continue;
        return result;
      }
      const bytes = await this.#commit(result, { at, ...given });
      if (bytes) {
        quota.charge(payer ?? this.#host ?? {}, bytes);
        return { ok: true, seat: result.seat };
      }
      // Another writer took this number, or the commit failed and may yet have landed. The log knows.
      const moved = await this.#catchUp().catch(report);
      if (moved !== true) return fail(moved === false && !this.#inDoubt ? 'notSaved' : 'unsure');
    }
  }

  /** Gives the bytes saved, which are 0 if it was not. */
  async #commit(
    { seat, events, match: after }: Advanced,
    { at, commandId, command }: Pick<Step, 'at' | 'commandId' | 'command'>,
  ): Promise<number> {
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
    const bytes = await store.log.commit({ id: this.id, step, after, listing }).catch((error) => {
      report(error);
      this.#inDoubt ||= !wasRefused(error);
      return 0;
    });
    if (!bytes) return 0;
    this.#accept(step, after, known);
    relay.announce({ type: 'step', match: this.id });
    this.#onCommit(relisted);
    return bytes;
  }

  async #catchUp(): Promise<boolean> {
    const known = this.lastStep;
    for await (const steps of this.#site.store.log.pagesAfter(this.id, known))
      for (const step of steps) this.#accept(step, applyPatch(this.match, step.patch));
    return this.lastStep > known;
  }

  #accept(step: Step, match: Match, known?: KnownDiffs): void {
    const before = this.match;
    this.annals.append(match, step.events);
    this.#remember(step);
    this.#inDoubt = false;
    this.gallery.show(known);
    if (match.players.length > before.players.length) this.gallery.pulse();
    if (match.outcome && !before.outcome) this.chat.openToPlayers();
  }

  #remember({ number, at, commandId, seat, events }: StepTrace): void {
    this.#last = { number, at, events };
    this.#answered.set(commandId, seat);
    this.#events += events.length;
  }
}
