import type { TournamentView } from '@lairlands/protocol';
import type { Branch } from '../boards/Bracket.tsx';

/** What a wall has room for, in type that the back row can read. */
export const ROOM = { bracketBoards: 8, boards: 12, rows: 12 } as const;

/** A knockout in pages: its last rounds on one, and a wider round that is being played in several. */
export function branchesOf({ boards, round }: TournamentView): Branch[] {
  const fitting = boards.findIndex(({ length }) => length <= ROOM.bracketBoards);
  const first = Math.max(0, Math.min(round - 1, fitting));
  const width = boards[first]?.length ?? 1;
  const each = Math.min(width, ROOM.bracketBoards);
  return Array.from({ length: width / each }, (_, page) => ({
    round: first,
    from: page * each,
    boards: each,
  }));
}

export function pagesFor(count: number, most: number): number {
  return Math.max(1, Math.ceil(count / most));
}

/** The part of a list that shows after so many turns. Its pages are as even as can be. */
export function pageAt(turn: number, count: number, most: number): { from: number; to: number } {
  const pages = pagesFor(count, most);
  const each = Math.ceil(count / pages);
  const from = (turn % pages) * each;
  return { from, to: Math.min(count, from + each) };
}

/** Whether anything on the wall has more than one page. */
export function turnsPages(view: TournamentView): boolean {
  if (view.phase === 'open') return false;
  if (view.format === 'knockout') return view.phase === 'underWay' && branchesOf(view).length > 1;
  return view.table.length > ROOM.rows;
}
