import type { Mode } from '../games/modes.ts';
import { Annals } from '../match/Annals.ts';
import type { Match, MatchEvent } from '../match/Match.ts';
import { applyPatch, diff, type Patch } from '../match/patch.ts';
import type { MatchView } from '../match/view.ts';
import type { FileStep, MatchLog } from './MatchFile.ts';

/** All that a spectator who had been there from the opening would have been sent. */
export interface Past<M extends Mode = Mode> {
  readonly view: MatchView<M>;
  readonly updates: readonly { readonly events: readonly MatchEvent<M>[]; readonly patch: Patch }[];
}

/** Works out a `Past` some steps at a time. It goes through `Annals`, so it shows nothing early. */
export class PastRecorder<M extends Mode = Mode> {
  readonly firstView: MatchView<M>;
  readonly #annals: Annals<M>;
  #view: MatchView<M>;
  #told = 0;

  constructor(opening: Match<M>) {
    this.#annals = new Annals(opening, []);
    this.firstView = this.#annals.viewFor('spectator');
    this.#view = this.firstView;
  }

  updatesOf(nextSteps: readonly FileStep<M>[]): Past<M>['updates'] {
    const annals = this.#annals;
    return nextSteps.flatMap((step) => {
      annals.append(applyPatch(annals.match, step.patch), step.events);
      const view = annals.viewFor('spectator');
      const patch = diff(this.#view, view);
      const { events, until } = annals.eventsFor('spectator', this.#told);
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
