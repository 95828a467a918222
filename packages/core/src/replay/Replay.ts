import type { Viewer } from '../games/Game.ts';
import { gameOf, type Mode } from '../games/modes.ts';
import type { MatchEvent } from '../match/Match.ts';
import { applyPatch } from '../match/patch.ts';
import { eventsFor, type MatchView, viewOf } from '../match/view.ts';
import { type MatchLog, statesOf } from './MatchFile.ts';
import type { Past } from './Past.ts';

export interface Moment<M extends Mode = Mode> {
  readonly view: MatchView<M>;
  /** How many of the replay's events have happened. */
  readonly told: number;
  /** The number of the turn that it lies in. */
  readonly turn: number;
}

/** Every moment of a game, from its start, as one viewer saw it. Seeking costs at most one view. */
export interface Replay<M extends Mode = Mode> {
  readonly moments: readonly Moment<M>[];
  readonly events: readonly MatchEvent<M>[];
}

/** For a finished match. A moment has the same number whoever's eyes it is seen through. */
export function replayOf<M extends Mode>(log: MatchLog<M>, eyes: Viewer): Replay<M> {
  const events: MatchEvent<M>[] = [];
  const moments = statesOf(log).flatMap((match, step): Moment<M>[] => {
    const told = events.push(...eventsFor(log.steps[step]?.events ?? [], eyes));
    if (!match.game) return [];
    let view: MatchView<M> | undefined;
    return [
      {
        told,
        turn: gameOf(match).turn(match.game).number,
        // A view through fog shares nothing with the next, so it is built only when it is looked at.
        get view(): MatchView<M> {
          view ??= viewOf(match, eyes);
          return view;
        },
      },
    ];
  });
  return { moments, events };
}

export function replayOfPast<M extends Mode>(past: Past<M>): Replay<M> {
  const events: MatchEvent<M>[] = [];
  let { view } = past;
  const moments = past.updates.flatMap((update): Moment<M>[] => {
    view = applyPatch(view, update.patch);
    const told = events.push(...update.events);
    // Whose turn it is can be read from any view.
    return view.game ? [{ view, told, turn: gameOf(view).turn(view.game as never).number }] : [];
  });
  return { moments, events };
}

/** From a finished match's file, or else from its past, which has only the spectators' eyes. */
export function replayOfRecord(
  record: { readonly file: MatchLog } | Past,
  eyes: Viewer = 'spectator',
): Replay {
  return 'file' in record ? replayOf(record.file, eyes) : replayOfPast(record);
}
