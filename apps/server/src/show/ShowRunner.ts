import { applyPatch, type Match, type MatchView } from '@lairlands/core';
import { type Past, PastRecorder } from '@lairlands/core/replay';
import { Show, type ShowState } from '@lairlands/show';
import type { Step } from '../store/Step.ts';

/** Makes a show of a match's steps. The show gets only what a spectator would have been sent. */
export class ShowRunner {
  readonly #show = new Show();
  readonly #recorder: PastRecorder;
  readonly #unseen: Past['updates'][number][] = [];
  #view: MatchView;
  #lastStep = -1;

  constructor(opening: Match) {
    this.#recorder = new PastRecorder(opening);
    this.#view = this.#recorder.firstView;
  }

  /** Passes over the steps that it has had. False if spectators see nothing of the rest. */
  take(steps: readonly Step[]): boolean {
    const fresh = steps.filter(({ number }) => number > this.#lastStep);
    this.#lastStep = fresh.at(-1)?.number ?? this.#lastStep;
    const updates = this.#recorder.updatesOf(fresh);
    this.#unseen.push(...updates);
    return updates.length > 0;
  }

  /** This is the dear part, so it waits until it is needed, and never holds up the answer to an order. */
  catchUp(): ShowState {
    for (const { patch, events } of this.#unseen.splice(0)) {
      this.#view = applyPatch(this.#view, patch);
      this.#show.follow(this.#view, events);
    }
    return this.#show.state;
  }
}
