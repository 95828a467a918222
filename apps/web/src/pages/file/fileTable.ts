import { refuse } from '@lairlands/core';
import { type MatchFile, reelOf } from '@lairlands/core/replay';
import type { Answer } from '@lairlands/protocol';
import type { AnyTable } from '../../match/session/Playback.ts';

/** The end of a match from a file, at a table where nothing more can happen. Undefined if its game never began. */
export function fileTable(file: MatchFile): AnyTable | undefined {
  const { moments, events } = reelOf(file, 'spectator');
  const view = moments.at(-1)?.view;
  const over = async (): Promise<Answer<never>> => refuse('matchOver');
  return (
    view && {
      offline: true,
      sight: {
        match: file.match,
        viewer: 'spectator',
        seats: [],
        seq: 0,
        view,
        chronicle: events,
        chat: [],
        now: 0,
        watching: 0,
        away: {},
      },
      listen: () => () => {},
      now: () => 0,
      leave: () => {},
      join: over,
      pick: over,
      order: over,
      send: over,
      say: over,
    }
  );
}
