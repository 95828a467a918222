import {
  type Actor,
  type Advanced,
  advance,
  applyPatch,
  type Command,
  diff,
  type KnownDiffs,
  type Match,
  MatchHistory,
  type Seat,
  spectatorDelay,
  type Told,
  type Viewer,
} from '@lairlands/core';
import { type Answer, fail, type ViewerState } from '@lairlands/protocol';
import type { MatchNews } from '../cluster/Relay.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Payer } from '../guards/DiskQuota.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import { JsonPages } from '../platform/JsonPages.ts';
import { Queue } from '../platform/Queue.ts';
import type { Report } from '../platform/Report.ts';
import type { Snapshot } from '../store/Log.ts';
import { statusOf } from '../store/listMatches.ts';
import type { Step, StepTrace } from '../store/Step.ts';
import { wasRefused } from '../store/storeErrors.ts';
import type { Audiences } from './Audiences.ts';
import type { Chat } from './Chat.ts';
import { dueAt } from './dueAt.ts';
import type { MatchLog } from './MatchLog.ts';
import { seatsHeld, viewerFor } from './seating.ts';

type Accepted = Answer<{ seat: Seat }>;

/** Hears of each step that this node has written, and whether it changed what the lobby lists. A first step has no `before`. */
export type StepListener = (live: LiveMatch, relisted: boolean, before?: Match) => void;

interface Deps {
  readonly log: MatchLog;
  readonly uptime: Uptime;
  readonly report: Report;
  readonly newAudiences: (id: string, history: MatchHistory, openedAt: number) => Audiences;
  readonly newChat: (id: string, history: MatchHistory) => Chat;
}

/** A match in memory. It is only a cache of the log, and never runs ahead of it. */
export class LiveMatch {
  readonly id: string;
  readonly history: MatchHistory;
  readonly audiences: Audiences;
  readonly chat: Chat;
  /** Where the last rematch offer through this node came from. The rematch counts against that address. */
  rematchAddress: string | undefined;
  readonly #deps: Deps;
  readonly #onStep: StepListener;
  readonly #queue = new Queue();
  readonly #answered = new Map<string, Seat>();
  readonly #unanswered = new Map<string, Promise<Accepted>>();
  readonly #followers = new Set<(step: Step) => void>();
  #host: Payer | undefined;
  /** Whether a commit of the next step got no answer, and so may still land. */
  #inDoubt = false;
  #entering = 0;
  #events = 0;
  #stirredAt: number;
  #last: Pick<StepTrace, 'number' | 'at' | 'events'> = { number: 0, at: 0, events: [] };

  constructor(id: string, { match, steps }: Snapshot, deps: Deps, onStep: StepListener) {
    this.id = id;
    this.history = new MatchHistory(
      match,
      steps.flatMap(({ events }) => events),
      new JsonPages(),
    );
    this.audiences = deps.newAudiences(id, this.history, steps[0]?.at ?? 0);
    this.chat = deps.newChat(id, this.history);
    this.#deps = deps;
    this.#onStep = onStep;
    for (const step of steps) this.#remember(step);
    this.#stirredAt = this.#last.at;
  }

  get match(): Match {
    return this.history.match;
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

  /** When the game was last seen to move, or when it ended. Under fog, that is the start of a turn. */
  get stirredAt(): number {
    return this.#stirredAt;
  }

  get dueAt(): number | undefined {
    return dueAt(this.match, this.#last.at);
  }

  /** Also while a first viewer is on the way in, who must not miss what is announced meanwhile. */
  isWatched(): boolean {
    return this.#entering > 0 || this.#followers.size > 0 || !this.audiences.isEmpty();
  }

  /** Hears of each later step, whichever node wrote it, and counts as watching. Returns the function that stops it. */
  follow(follower: (step: Step) => void): () => void {
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  hasAnswered(guest: string, id: string): boolean {
    return this.#answered.has(`${guest}:${id}`);
  }

  /** A finished match can stay in memory after its log has been deleted. */
  async isDeleted(): Promise<boolean> {
    return this.match.outcome !== undefined && !(await this.#deps.log.has(this.id));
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

  /** Adds a socket to an audience and hands it the whole view, before any later update. */
  watch(socket: GameSocket, wanted: Viewer | undefined, give: (state: ViewerState) => void): Promise<void> {
    this.#entering++;
    const entered = this.#queue.run(async () => {
      // Nothing keeps these up to date while nobody here looks.
      if (this.audiences.isEmpty()) await Promise.all([this.audiences.readAttendance(), this.chat.catchUp()]);
      // The newcomer may have blocked a writer since the last line.
      else if (this.chat.lastLine > 0) await this.chat.catchUp();
      await this.#catchUp();
      const seats = seatsHeld(this.match, socket.data.ids);
      const viewer = viewerFor(seats, wanted);
      give({ ...this.audiences.admit(socket, viewer, seats), seats, chat: this.chat.admit(socket) });
    });
    return entered.finally(() => this.#entering--);
  }

  unwatch(socket: GameSocket): void {
    this.audiences.dismiss(socket);
    this.chat.dismiss(socket);
  }

  /** Reads what has been written since, by whatever process. */
  async refresh(): Promise<void> {
    await this.#queue.run(() => this.#catchUp());
  }

  /** Takes in another node's change. The log is read only for steps that were not heard of. */
  async hear(news: MatchNews): Promise<void> {
    if (news.type === 'step') await this.#queue.run(() => this.#takeOver(news.step));
    else if (this.isWatched()) await (news.type === 'chat' ? this.chat.catchUp() : this.audiences.recount());
  }

  async #takeOver(step: Step): Promise<void> {
    if (step.number === this.lastStep + 1) this.#accept(step, applyPatch(this.match, step.patch));
    else if (step.number > this.lastStep) await this.#catchUp();
  }

  async #play(actor: Actor, given: Pick<Step, 'commandId' | 'command'>, payer?: Payer): Promise<Accepted> {
    const { log, uptime, report } = this.#deps;
    if (!payer) this.#host ??= await log.hostOf(this.id);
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
      if (await this.isDeleted()) return fail('unknownMatch');
      if (await this.#commit(result, { at, ...given }, payer ?? this.#host ?? {}))
        return { ok: true, seat: result.seat };
      // Another writer took this number, or the commit failed and may yet have landed. The log knows.
      const moved = await this.#catchUp().catch(report);
      if (moved !== true) return fail(moved === false && !this.#inDoubt ? 'notSaved' : 'unsure');
    }
  }

  /** Whether the step was saved. */
  async #commit(
    { seat, events, match: after }: Advanced,
    { at, commandId, command }: Pick<Step, 'at' | 'commandId' | 'command'>,
    payer: Payer,
  ): Promise<boolean> {
    const { log, report } = this.#deps;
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
    const listing = relisted || (due ?? Infinity) < (this.dueAt ?? Infinity) ? { dueAt: due } : undefined;
    const saved = await log.commit({ id: this.id, step, after }, listing, payer).catch((error) => {
      report(error);
      this.#inDoubt ||= !wasRefused(error);
      return false;
    });
    if (!saved) return false;
    this.#accept(step, after, known);
    this.#onStep(this, relisted, before);
    return true;
  }

  async #catchUp(): Promise<boolean> {
    const known = this.lastStep;
    for await (const steps of this.#deps.log.pagesAfter(this.id, known))
      for (const step of steps) this.#accept(step, applyPatch(this.match, step.patch));
    return this.lastStep > known;
  }

  #accept(step: Step, match: Match, known?: KnownDiffs): void {
    const before = this.match;
    this.history.append(match, step.events);
    this.#remember(step);
    this.#inDoubt = false;
    if (!before.outcome && (spectatorDelay(match) === 0 || match.deadline !== before.deadline))
      this.#stirredAt = step.at;
    this.audiences.show(known);
    for (const follower of this.#followers) follower(step);
    if (match.players.length > before.players.length) this.audiences.pulse();
    if (step.command.type === 'rename') this.chat.revise().catch(this.#deps.report);
    if (match.outcome && !before.outcome) this.chat.openToPlayers();
  }

  #remember({ number, at, commandId, seat, events }: StepTrace): void {
    this.#last = { number, at, events };
    this.#answered.set(commandId, seat);
    this.#events += events.length;
  }
}
