import type { MatchHistory } from '@lairlands/core';
import type { Frame } from '../Transcript.ts';
import { isSameJson } from './isSameJson.ts';

/** Walks a table's frames beside a replay of the log. Each must be the match at some step, and none go back. */
export class FrameCursor {
  readonly #frames: readonly Frame[];
  #next = 0;
  /** Where in the match's events the frames have got to. */
  #told = 0;

  constructor(frames: readonly Frame[]) {
    this.#frames = frames;
  }

  /** After the last step, whether the log accounts for every frame. */
  isDone(): boolean {
    return this.#next === this.#frames.length;
  }

  /** Passes the frames that show the match as it stands. */
  advance(history: MatchHistory): void {
    for (let frame = this.#frames[this.#next]; frame; frame = this.#frames[++this.#next]) {
      const { events, until } = history.eventsFor(frame.viewer, frame.whole ? 0 : this.#told);
      if (!isSameJson(frame.events, events) || !isSameJson(frame.view, history.viewFor(frame.viewer))) return;
      this.#told = until;
    }
  }
}
