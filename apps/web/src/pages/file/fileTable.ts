import type { MatchFile } from '@lairlands/core/replay';
import { replayOf } from '@lairlands/core/replay';
import type { MatchTable } from '../../match/session/MatchTable.ts';
import { MemoryTable } from '../../match/session/MemoryTable.ts';

/** The end of a match from a file, at a table where nothing more can happen. Undefined if its game never began. */
export function fileTable(file: MatchFile): MatchTable | undefined {
  const { moments, events } = replayOf(file, 'spectator');
  const view = moments.at(-1)?.view;
  return view && new MemoryTable({ match: file.match, view, chronicle: events }, { offline: true });
}
