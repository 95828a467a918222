import type { TournamentView } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { BoardCard } from './BoardCard.tsx';
import styles from './BoardList.module.css';

interface Props {
  readonly view: TournamentView;
  /** From 0. */
  readonly round: number;
  /** Only the boards from this one, and before `to`. */
  readonly from?: number;
  readonly to?: number;
  readonly className?: string;
}

export function BoardList({ view, round, from = 0, to, className = styles.boardList }: Props): ReactNode {
  const boards = (view.boards[round] ?? []).map((board, index) => ({ board, index }));
  return (
    <ol className={className}>
      {boards.slice(from, to).map(({ board, index }) => (
        <li key={index} data-decided={board.result?.winner !== undefined || undefined}>
          <BoardCard view={view} board={board} at={{ round, board: index }} />
        </li>
      ))}
    </ol>
  );
}
