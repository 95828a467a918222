import type { Coord } from '@lairlands/core/conquest/map';
import { createStore } from 'zustand';
import type { Schedule } from '../../../../browser/timers.ts';
import { outranks, type Shot } from './shots.ts';

/** What a director asks of a camera. */
export interface Lens {
  /** Whether the tiles can be seen as the camera stands. */
  shows(tiles: readonly Coord[]): boolean;
  /** Goes to the tiles, from close or with as much of the map as can be read. */
  frame(tiles: readonly Coord[], close: boolean): void;
}

/** How long a shot is held before a lesser or equal one may follow it. */
const HOLDS_MS: Readonly<Record<Shot['kind'], number>> = { passing: 700, blow: 1200, climax: 2400 };
/** The camera stays close for this long after a fight, since another blow often follows. */
const CLOSE_MS = 3500;

/** Points a spectator's camera at the action, until the spectator takes it over. */
export class Director {
  readonly store = createStore(() => ({ takenOver: false }));
  readonly #lens: Lens;
  readonly #schedule: Schedule;
  #held: Shot | undefined;
  #waiting: Shot | undefined;
  #latest: Shot | undefined;
  #close = false;
  #cancelHold: (() => void) | undefined;
  #cancelPullBack: (() => void) | undefined;

  constructor(lens: Lens, schedule: Schedule) {
    this.#lens = lens;
    this.#schedule = schedule;
  }

  /** Something has happened. It is shown now, or when the shot before has had its time. */
  see(shot: Shot): void {
    this.#latest = shot;
    if (this.store.getState().takenOver) return;
    if (!this.#held || outranks(shot, this.#held)) this.#take(shot);
    // Only a climax is worth going back to once its motion is over.
    else if (this.#waiting?.kind !== 'climax' || shot.kind === 'climax') this.#waiting = shot;
  }

  /** The screen has jumped to another time, so no earlier shot matters. */
  cut(shot: Shot): void {
    this.stop();
    this.#latest = shot;
    if (!this.store.getState().takenOver) this.#pullBack();
  }

  takeOver(): void {
    this.stop();
    this.store.setState({ takenOver: true });
  }

  handBack(): void {
    this.store.setState({ takenOver: false });
    this.#pullBack();
  }

  stop(): void {
    this.#cancelHold?.();
    this.#cancelPullBack?.();
    this.#held = undefined;
    this.#waiting = undefined;
  }

  #take(shot: Shot): void {
    const { kind, tiles } = shot;
    const inView = this.#lens.shows(tiles);
    if (kind !== 'passing') {
      if (kind === 'climax' || !inView || !this.#close) this.#lens.frame(tiles, true);
      this.#close = true;
      this.#cancelPullBack?.();
      this.#cancelPullBack = this.#schedule(() => this.#pullBack(), CLOSE_MS);
    } else if (!inView) this.#pullBack(tiles);

    this.#held = shot;
    this.#waiting = undefined;
    this.#cancelHold?.();
    this.#cancelHold = this.#schedule(() => {
      this.#held = undefined;
      if (this.#waiting) this.#take(this.#waiting);
    }, HOLDS_MS[kind]);
  }

  #pullBack(tiles = this.#latest?.tiles ?? []): void {
    this.#cancelPullBack?.();
    this.#close = false;
    this.#lens.frame(tiles, false);
  }
}
