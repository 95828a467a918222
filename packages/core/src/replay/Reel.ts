import type { Viewer } from '../games/Game.ts';
import type { Mode } from '../games/modes.ts';
import { Annals } from '../match/Annals.ts';
import type { MatchEvent } from '../match/Match.ts';
import { applyPatch, diff, type Patch } from '../match/patch.ts';
import { eventsFor, type MatchView, viewOf } from '../match/view.ts';
import { type MatchLog, statesOf } from './MatchFile.ts';

export interface Moment<M extends Mode = Mode> {
  readonly view: MatchView<M>;
  /** How many of the reel's events have happened. */
  readonly told: number;
}

/** Every moment of a game, from its start, as one viewer saw it. All are at hand, so seeking costs nothing. */
export interface Reel<M extends Mode = Mode> {
  readonly moments: readonly Moment<M>[];
  readonly events: readonly MatchEvent<M>[];
}

/** All that a spectator who had been there from the opening would have been sent. */
export interface Past<M extends Mode = Mode> {
  readonly view: MatchView<M>;
  readonly updates: readonly { readonly events: readonly MatchEvent<M>[]; readonly patch: Patch }[];
}

/** For a finished match. A moment has the same number whoever's eyes it is seen through. */
export function reelOf<M extends Mode>(log: MatchLog<M>, eyes: Viewer): Reel<M> {
  const events: MatchEvent<M>[] = [];
  const moments = statesOf(log).map((match, step) => {
    events.push(...eventsFor(log.steps[step]?.events ?? [], eyes));
    return { view: viewOf(match, eyes), told: events.length };
  });
  return { moments: moments.filter(({ view }) => view.game), events };
}

/** For a match that may still be going on: it goes through `Annals`, so it shows nothing early. */
export function pastOf<M extends Mode>({ opening, steps }: MatchLog<M>): Past<M> {
  const annals = new Annals(opening, []);
  const first = annals.viewFor('spectator');
  let [view, told] = [first, 0];
  const updates = steps.flatMap((step) => {
    annals.append(applyPatch(annals.match, step.patch), step.events);
    const next = annals.viewFor('spectator');
    const patch = diff(view, next);
    const { events, until } = annals.eventsFor('spectator', told);
    [view, told] = [next, until];
    return patch || events.length > 0 ? [{ events, patch: patch ?? {} }] : [];
  });
  return { view: first, updates };
}

export function reelOfPast<M extends Mode>(past: Past<M>): Reel<M> {
  const events: MatchEvent<M>[] = [];
  let { view } = past;
  const moments = past.updates.map((update) => {
    view = applyPatch(view, update.patch);
    return { view, told: events.push(...update.events) };
  });
  return { moments: moments.filter((moment) => moment.view.game), events };
}
