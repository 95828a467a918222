import type { BoardEntry, DailyDay } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useGuest } from '../../../api/queries.ts';
import { Icon } from '../../../art/Icon.tsx';
import { replayPath } from '../../../browser/addresses.ts';
import { PlayerName } from '../../../ui/PlayerName.tsx';
import { reachText } from '../reachText.ts';
import styles from './DailyBoard.module.css';

interface Props {
  readonly day: DailyDay;
  /** Whether the viewer may see its runs. */
  readonly watchable: boolean;
  /** What is said when nobody is on it. */
  readonly empty: string;
  /** How many rows show until all are asked for. */
  readonly top?: number;
}

/** A day's best runs, and the guest's own wherever it stands. */
export function DailyBoard({ day: { board, run }, watchable, empty, top = 10 }: Props): ReactNode {
  const [whole, setWhole] = useState(false);
  const name = useGuest().data?.name ?? '';
  if (board.entries.length === 0) return <p className="muted">{empty}</p>;
  const first = whole ? board.entries : board.entries.slice(0, top);
  const shownNext = whole ? top : board.entries.length;
  const own: BoardEntry[] =
    run?.result && run.rank && run.rank > first.length
      ? [{ ...run.result, rank: run.rank, name, own: true }]
      : [];
  return (
    <>
      <ol className={styles.dailyBoard}>
        {[...first, ...own].map((entry) => (
          <li key={entry.match} value={entry.rank}>
            <Row entry={entry} watchable={watchable} />
          </li>
        ))}
      </ol>
      {board.entries.length > top && (
        <button type="button" className="link" onClick={() => setWhole(!whole)}>
          {shownNext < board.total
            ? `Show the best ${shownNext} of ${board.total}`
            : `Show all ${board.total}`}
        </button>
      )}
    </>
  );
}

function Row({ entry, watchable }: { entry: BoardEntry; watchable: boolean }): ReactNode {
  const { match, rank, name, own, score, won } = entry;
  const className = clsx(styles.boardRow, own && styles.ownRow);
  const cells = (
    <>
      <b className={clsx(styles.place, 'display')} data-rank={rank}>
        {rank}
      </b>{' '}
      <span className={styles.delver}>
        <PlayerName name={name} you={own} account />{' '}
        <small className="muted">
          {won && <Icon name="glory" />} {reachText(entry)}
        </small>
      </span>{' '}
      <b className={styles.points}>
        {score} <span className="unseen">points</span>
      </b>
    </>
  );
  if (!watchable) return <div className={className}>{cells}</div>;
  return (
    <Link href={replayPath(match)} className={className}>
      {cells}
      <Icon name="play" />
      <span className="unseen">Watch</span>
    </Link>
  );
}
