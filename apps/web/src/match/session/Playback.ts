import type { MatchEvent, Mode } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { StoreApi } from 'zustand';
import { createStore } from 'zustand';
import type { Schedule } from '../../browser/timers.ts';
import type { MatchTable } from './MatchTable.ts';

export interface Frame<M extends Mode = Mode> {
  readonly viewerState: ViewerState<M>;
  /** How long it stays before the next. */
  readonly ms: number;
  /** The event that it winds up for, which the next frame tells. */
  readonly coming?: MatchEvent<M>;
}

/** The frames that lead up to `after`, so that `events` show one at a time and no result shows early. */
export type Framer<M extends Mode = Mode> = (
  before: ViewerState<M>,
  after: ViewerState<M>,
  events: readonly MatchEvent<M>[],
) => Frame<M>[];

/** Shows the effect of an order that has not been answered. Once the state has it, it changes nothing. */
export type Prediction<M extends Mode = Mode> = (viewerState: ViewerState<M>) => ViewerState<M>;

/** How time passes on screen. */
export interface Pace {
  readonly schedule: Schedule;
  /** What every duration is multiplied by. */
  tempo(): number;
  /** Nobody is looking, so nothing is worth playing out. */
  isHidden(): boolean;
}

export interface Shown<M extends Mode = Mode> {
  readonly viewerState: ViewerState<M>;
  /** How much of the chronicle came without being played out, and so sets off no effects. */
  readonly history: number;
  readonly playing: boolean;
  readonly coming?: MatchEvent<M>;
}

/** A viewer who is further behind than this jumps to the present. */
const MAX_FRAMES = 24;

/** Decides what is on screen: a table's updates frame by frame, with predictions on top, or else the past. */
export class Playback<M extends Mode = Mode> {
  readonly store: StoreApi<Shown<M>>;
  readonly #table: MatchTable<M>;
  readonly #framesOf: Framer<M>;
  readonly #pace: Pace;
  readonly #stopListening: () => void;
  /** The frame on screen, without predictions. */
  #confirmed: ViewerState<M>;
  #coming: MatchEvent<M> | undefined;
  /** What the frames lead up to. */
  #latest: ViewerState<M>;
  #frames: Frame<M>[] = [];
  #predictions: readonly Prediction<M>[] = [];
  #lookingBack = false;
  #cancelTimer: (() => void) | undefined;

  constructor(table: MatchTable<M>, framesOf: Framer<M>, pace: Pace) {
    this.#table = table;
    this.#framesOf = framesOf;
    this.#pace = pace;
    const viewerState = table.state;
    this.#confirmed = viewerState;
    this.#latest = viewerState;
    this.store = createStore<Shown<M>>(() => ({
      viewerState,
      history: viewerState.chronicle.length,
      playing: false,
    }));
    // While the past is on screen, the present only has to make its bars look again.
    this.#stopListening = table.listen((next, events) =>
      this.#lookingBack ? this.#show() : this.#enqueue(next, events),
    );
  }

  skipAhead(): void {
    this.#frames = this.#frames.slice(-1);
    const present = this.#frames[0]?.viewerState;
    if (present) this.store.setState({ history: present.chronicle.length });
    this.#play();
  }

  /** Returns the function that takes the prediction away. */
  predict(prediction: Prediction<M>): () => void {
    this.#predictions = [...this.#predictions, prediction];
    this.#show();
    return () => {
      this.#predictions = this.#predictions.filter((each) => each !== prediction);
      this.#show();
    };
  }

  /** Shows a state of the past in place of the table's, after the `events` that led to it. With none, the present is back. */
  lookBack(past: ViewerState<M> | undefined, events?: readonly MatchEvent<M>[]): void {
    this.#lookingBack = past !== undefined;
    this.#enqueue(past ?? this.#table.state, events);
  }

  /** How long it would take to play an update out. */
  lengthOf(...update: Parameters<Framer<M>>): number {
    return this.#framesOf(...update).reduce((sum, { ms }) => sum + ms, 0) * this.#pace.tempo();
  }

  dispose(): void {
    this.#stopListening();
    this.#cancelTimer?.();
  }

  #enqueue(viewerState: ViewerState<M>, events?: readonly MatchEvent<M>[]): void {
    const live = events && this.#frames.length < MAX_FRAMES && !this.#pace.isHidden();
    if (live && this.#pace.tempo() > 0)
      this.#frames.push(...this.#framesOf(this.#latest, viewerState, events));
    this.#frames.push({ viewerState, ms: 0 });
    this.#latest = viewerState;
    if (!live) this.skipAhead();
    else if (!this.#cancelTimer) this.#play();
  }

  #play(): void {
    this.#cancelTimer?.();
    const frame = this.#frames.shift();
    this.#cancelTimer = frame?.ms
      ? this.#pace.schedule(() => this.#play(), frame.ms * this.#pace.tempo())
      : undefined;
    if (!frame) return;
    this.#confirmed = frame.viewerState;
    this.#coming = frame.coming;
    this.#show();
    if (!frame.ms) this.#play();
  }

  #show(): void {
    this.store.setState({
      viewerState: this.#predictions.reduce((viewerState, predict) => predict(viewerState), this.#confirmed),
      playing: this.#frames.length > 0,
      coming: this.#coming,
    });
  }
}
