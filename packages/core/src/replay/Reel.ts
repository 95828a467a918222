import type { Viewer } from '../games/Game.ts';
import type { Mode } from '../games/modes.ts';
import type { MatchEvent } from '../match/Match.ts';
import { applyPatch } from '../match/patch.ts';
import { eventsFor, type MatchView, viewOf } from '../match/view.ts';
import { type MatchLog, statesOf } from './MatchFile.ts';
import type { Past } from './Past.ts';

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

/** For a finished match. A moment has the same number whoever's eyes it is seen through. */
export function reelOf<M extends Mode>(log: MatchLog<M>, eyes: Viewer): Reel<M> {
  const events: MatchEvent<M>[] = [];
  const moments = statesOf(log).map((match, step) => {
    events.push(...eventsFor(log.steps[step]?.events ?? [], eyes));
    return { view: viewOf(match, eyes), told: events.length };
  });
  return { moments: moments.filter(({ view }) => view.game), events };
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
