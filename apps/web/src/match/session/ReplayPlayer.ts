import type { Viewer } from '@lairlands/core';
import type { Moment, Replay } from '@lairlands/core/replay';
import type { ViewerState } from '@lairlands/protocol';
import { createStore } from 'zustand';
import type { Schedule } from '../../browser/timers.ts';
import type { MatchTable } from './MatchTable.ts';
import type { Playback } from './Playback.ts';
import type { ReplayLoader } from './ReplayLoader.ts';

export const REPLAY_SPEEDS = [0.5, 1, 2, 4, 8];

const STEP_MS = 650;
/** Someone who has played up to within this many events of a live match has caught up with it. */
const CAUGHT_UP = 12;

export interface ReplayPosition {
  /** The moment on screen. Undefined while the present is. */
  readonly at?: number;
  readonly running: boolean;
  readonly speed: number;
  /** The viewer has looked back at some time, and so has seen the result. */
  readonly used: boolean;
}

/** How many times faster than usual things move on screen. */
export function speedOnScreen({ at, speed }: ReplayPosition): number {
  return at === undefined ? 1 : speed;
}

/** The first moment of each turn. */
export function turnStartsOf({ moments }: Replay): number[] {
  return [...moments.keys()].filter((at) => moments[at]?.turn !== moments[at - 1]?.turn);
}

/** Moves through a match's past, by hand or by itself, and puts each moment on the live screens. */
export class ReplayPlayer {
  readonly store = createStore<ReplayPosition>(() => ({ running: false, speed: 1, used: false }));
  readonly #table: Pick<MatchTable, 'state'>;
  readonly #loader: ReplayLoader;
  readonly #playback: Playback;
  readonly #schedule: Schedule;
  readonly #unsubscribe: (() => void)[];
  #cancelStep: (() => void) | undefined;
  /** Only the last moment asked for is shown, in whatever order the answers come. */
  #requests = 0;

  constructor(
    table: Pick<MatchTable, 'state'>,
    loader: ReplayLoader,
    playback: Playback,
    schedule: Schedule,
  ) {
    this.#table = table;
    this.#loader = loader;
    this.#playback = playback;
    this.#schedule = schedule;
    this.#unsubscribe = [
      this.store.subscribe(() => this.#planStep()),
      playback.store.subscribe((now, before) => now.playing !== before.playing && this.#planStep()),
    ];
  }

  /** Shows a moment. One that follows the last on screen plays out, if `animate` is set. */
  seek(wanted: number, animate = false): void {
    const { replay } = this.#loader.store.getState();
    const from = this.store.getState().at;
    const at = Math.max(0, Math.min(wanted, (replay?.moments.length ?? 0) - 1));
    const moment = replay?.moments[at];
    if (!replay || !moment) return;
    this.store.setState({ at, used: true });
    const shown = this.#stateAt(moment, replay);
    const events = animate && from === at - 1 ? shown.chronicle.slice(replay.moments[from]?.told) : undefined;
    this.#playback.lookBack(shown, events);
  }

  /** How long the step into a moment takes in a running replay, with the pause after it. */
  lengthOf(at: number): number {
    const { replay } = this.#loader.store.getState();
    const [last, next] = [replay?.moments[at - 1], replay?.moments[at]];
    if (!replay || !last || !next || last.told === next.told) return 0;
    const [before, after] = [this.#stateAt(last, replay), this.#stateAt(next, replay)];
    const motion = this.#playback.lengthOf(before, after, after.chronicle.slice(last.told));
    return motion + STEP_MS / this.store.getState().speed;
  }

  /** Loads the past first. A negative moment counts from its end. */
  async open(moment: number, eyes?: Viewer): Promise<boolean> {
    const replay = await this.#loader.load(eyes);
    if (replay) this.seek(moment < 0 ? replay.moments.length + moment : moment);
    return replay !== undefined;
  }

  /** Shows the last moment by which no more than `told` events had happened. It loads the past if it must. */
  async goTo(told: number): Promise<boolean> {
    const request = ++this.#requests;
    const loaded = this.#loader.store.getState().replay;
    const replay = loaded && loaded.events.length >= told ? loaded : await this.#loader.load();
    if (!replay || request !== this.#requests) return false;
    this.seek(replay.moments.findLastIndex((moment) => moment.told <= told));
    return true;
  }

  /** Stops on what is on screen, while a live match goes on. */
  async pause(): Promise<void> {
    this.setRunning(false);
    if (this.store.getState().at !== undefined) return;
    const { viewerState } = this.#playback.store.getState();
    // The picture stops at once, though the past is still to be fetched.
    this.#playback.lookBack(viewerState);
    await this.goTo(viewerState.chronicle.length);
    if (this.store.getState().at === undefined) this.#playback.lookBack(undefined);
  }

  /** Stops at the start of the next turn, or of the last one that began before what is on screen. */
  async stepTurn(direction: 1 | -1): Promise<void> {
    await this.pause();
    const { at } = this.store.getState();
    if (at === undefined) return;
    const turnIn = (replay: Replay | undefined): number | undefined => {
      const starts = replay ? turnStartsOf(replay) : [];
      return direction > 0 ? starts.find((start) => start > at) : starts.findLast((start) => start < at);
    };
    const { replay } = this.#loader.store.getState();
    const start = turnIn(replay) ?? (direction > 0 ? turnIn(await this.#loader.load()) : 0);
    if (start === undefined) this.returnToPresent();
    else this.seek(start);
  }

  async playFromStart(): Promise<void> {
    if (await this.open(0)) this.setRunning(true);
  }

  setRunning(running: boolean): void {
    this.store.setState({ running });
  }

  setSpeed(speed: number): void {
    this.store.setState({ speed });
  }

  returnToPresent(): void {
    this.#requests++;
    this.store.setState({ at: undefined, running: false });
    this.#playback.lookBack(undefined);
  }

  dispose(): void {
    for (const stop of this.#unsubscribe) stop();
    this.#cancelStep?.();
  }

  #stateAt({ view, told }: Moment, { events }: Replay): ViewerState {
    return {
      ...this.#table.state,
      viewer: 'spectator',
      view: { ...view, place: undefined, deadline: undefined, mayCancel: undefined },
      chronicle: events.slice(0, told),
    };
  }

  #planStep(): void {
    this.#cancelStep?.();
    const { running, at, speed } = this.store.getState();
    const { replay } = this.#loader.store.getState();
    if (!running || at === undefined || !replay || this.#playback.store.getState().playing) return;
    const [shown, next] = [replay.moments[at], replay.moments[at + 1]];
    // What these eyes did not see takes no time.
    const wait = next?.told === shown?.told ? 0 : STEP_MS / speed;
    this.#cancelStep = this.#schedule(() => (next ? this.seek(at + 1, true) : this.#playOn(replay)), wait);
  }

  /** At the end of what is loaded, a live match may have gone on a long way. */
  async #playOn({ events }: Replay): Promise<void> {
    const { view, chronicle } = this.#table.state;
    if (view.outcome || chronicle.length - events.length <= CAUGHT_UP) return this.returnToPresent();
    const request = this.#requests;
    const longer = await this.#loader.load();
    if (request !== this.#requests) return;
    if (longer && longer.events.length > events.length) await this.goTo(events.length);
    else this.returnToPresent();
  }
}
