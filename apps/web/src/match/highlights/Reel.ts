import type { Highlight } from '@lairlands/show';
import { createStore } from 'zustand';
import type { Schedule } from '../../browser/timers.ts';
import type { ReplayPlayer } from '../session/ReplayPlayer.ts';

export interface ReelPosition {
  /** Of the highlight on screen. */
  readonly index: number;
  /** Grows whenever a highlight is begun, even the same one again. */
  readonly take: number;
  /** It began with a jump, and did not just go on from the last. */
  readonly isCut: boolean;
  readonly phase: 'playing' | 'paused' | 'over';
}

/** A first look at the position after a cut, taken from the time for which the last picture is held. */
const SETTLING_MS = 400;
/** What a wait gives up to make good lost time. Each has at least this much in which nothing moves. */
const SLACK_MS = 400;
/** More than this was a sleeping tab, and is not made good. */
const MOST_LATE_MS = 5000;

interface ReelClock {
  readonly schedule: Schedule;
  now(): number;
}

/** Plays highlights one after another, each for as long as it says. */
export class Reel {
  readonly store = createStore<ReelPosition>(() => ({ index: 0, take: 0, isCut: true, phase: 'paused' }));
  readonly highlights: readonly Highlight[];
  readonly #player: ReplayPlayer;
  readonly #clock: ReelClock;
  /** What is left of the present highlight, the running wait included. */
  #left = 0;
  #wait = 0;
  /** How far behind its time a busy device has fallen. */
  #late = 0;
  #cancel: (() => void) | undefined;

  constructor(highlights: readonly Highlight[], player: ReplayPlayer, clock: ReelClock) {
    this.highlights = highlights;
    this.#player = player;
    this.#clock = clock;
  }

  /** Plays from the start of a highlight. Past the last, it stops on the end of the match. */
  show(index: number): void {
    this.#cancel?.();
    const highlight = this.highlights[index];
    const { at } = this.#player.store.getState();
    if (!highlight) {
      const end = this.highlights.at(-1)?.to ?? 0;
      if (at !== end) this.#player.seek(end);
      this.store.setState({ index: this.highlights.length - 1, phase: 'over' });
      return;
    }
    const isCut = at !== highlight.from;
    if (isCut) this.#player.seek(highlight.from);
    this.store.setState(({ take }) => ({ index, take: take + 1, isCut, phase: 'playing' }));
    this.#left = highlight.ms;
    this.#after(highlight.from < highlight.to ? SETTLING_MS : highlight.ms);
  }

  /** Pauses, goes on, or at the end begins again. */
  toggle(): void {
    const { phase } = this.store.getState();
    if (phase === 'playing') this.pause();
    else if (phase === 'over') this.show(0);
    else {
      this.store.setState({ phase: 'playing' });
      this.#after(this.#wait);
    }
  }

  pause(): void {
    this.#cancel?.();
    if (this.store.getState().phase === 'playing') this.store.setState({ phase: 'paused' });
  }

  #after(ms: number): void {
    this.#wait = ms;
    const wait = ms - Math.min(this.#late, SLACK_MS);
    const due = this.#clock.now() + wait;
    this.#late -= ms - wait;
    this.#cancel = this.#clock.schedule(() => {
      this.#late = Math.min(MOST_LATE_MS, this.#late + Math.max(0, this.#clock.now() - due));
      this.#step();
    }, wait);
  }

  #step(): void {
    this.#left -= this.#wait;
    const { index } = this.store.getState();
    const to = this.highlights[index]?.to ?? 0;
    const next = (this.#player.store.getState().at ?? to) + 1;
    if (next > to) this.show(index + 1);
    else {
      this.#after(next === to ? this.#left : this.#player.lengthOf(next));
      this.#player.seek(next, true);
    }
  }
}
