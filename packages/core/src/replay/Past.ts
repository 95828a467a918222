import type { Mode } from '../games/modes.ts';
import type { Match, MatchEvent } from '../match/Match.ts';
import { MatchHistory } from '../match/MatchHistory.ts';
import { applyPatch, diff, type Patch } from '../match/patch.ts';
import type { MatchView } from '../match/view.ts';
import type { FileStep, MatchLog } from './MatchFile.ts';

/** All that a spectator who had been there from the opening would have been sent. */
export interface Past<M extends Mode = Mode> {
  readonly view: MatchView<M>;
  readonly updates: readonly { readonly events: readonly MatchEvent<M>[]; readonly patch: Patch }[];
}

/** Works out a `Past` some steps at a time. It goes through `MatchHistory`, so it shows nothing early. */
export class PastRecorder<M extends Mode = Mode> {
  readonly firstView: MatchView<M>;
  readonly #history: MatchHistory<M>;
  #view: MatchView<M>;
  #told = 0;

  constructor(opening: Match<M>) {
    this.#history = new MatchHistory(opening, []);
    this.firstView = this.#history.viewFor('spectator');
    this.#view = this.firstView;
  }

  updatesOf(nextSteps: readonly FileStep<M>[]): Past<M>['updates'] {
    const history = this.#history;
    return nextSteps.flatMap((step) => {
      history.append(applyPatch(history.match, step.patch), step.events);
      const view = history.viewFor('spectator');
      const patch = diff(this.#view, view);
      const { events, until } = history.eventsFor('spectator', this.#told);
      [this.#view, this.#told] = [view, until];
      return patch || events.length > 0 ? [{ events, patch: patch ?? {} }] : [];
    });
  }
}

/** For a match that may still be going on. */
export function pastOf<M extends Mode>({ opening, steps }: MatchLog<M>): Past<M> {
  const recorder = new PastRecorder(opening);
  return { view: recorder.firstView, updates: recorder.updatesOf(steps) };
}
