import type { TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { roundName } from '../words.ts';
import { BoardList } from './BoardList.tsx';
import styles from './Bracket.module.css';

/** Some boards of one round, and those of the later rounds that they lead to. */
export interface Branch {
  readonly round: number;
  readonly from: number;
  readonly boards: number;
}

interface Props {
  readonly view: TournamentView;
  /** Left out, the whole tree. */
  readonly branch?: Branch;
  /** The one that shows where there is no room for all, from 0. */
  readonly round: number;
  /** Chooses that round. */
  readonly picker?: ReactNode;
}

export function Bracket({
  view,
  round: shown,
  picker,
  branch = { round: 0, from: 0, boards: view.boards[0]?.length ?? 1 },
}: Props): ReactNode {
  const columns = Array.from({ length: Math.log2(branch.boards) + 1 }, (_, depth) => ({
    round: branch.round + depth,
    from: branch.from / 2 ** depth,
    to: (branch.from + branch.boards) / 2 ** depth,
  }));
  return (
    <div className={styles.bracket} style={{ '--rounds': columns.length } as CSSProperties}>
      <div className={styles.tree}>
        {picker && <div className={styles.picker}>{picker}</div>}
        {columns.map((column) => (
          <div key={column.round} className={clsx(styles.column, column.round === shown && styles.shown)}>
            <h2
              className={clsx(
                styles.heading,
                view.phase === 'underWay' && column.round + 1 === view.round && styles.current,
              )}
            >
              {roundName(view, column.round + 1)}
            </h2>
            <BoardList view={view} {...column} className={styles.boards} />
          </div>
        ))}
      </div>
    </div>
  );
}
