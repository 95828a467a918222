import type { Board, TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Portrait } from '../../../art/Portrait.tsx';
import { matchPath } from '../../../browser/addresses.ts';
import { EntrantName } from '../EntrantName.tsx';
import { emblemOf } from '../emblemOf.ts';
import { badgeOf, describeBoard, entrantOf, isLive, scoreOf } from '../words.ts';
import styles from './BoardCard.module.css';
import { type BoardAt, Correct } from './Correct.tsx';

/** Two places, which lead to their match. */
export function BoardCard({
  view,
  board,
  at,
}: {
  view: TournamentView;
  board: Board;
  at: BoardAt;
}): ReactNode {
  const { players, matches } = board;
  const last = matches.at(-1);
  const own = view.you.entrant !== undefined && players.includes(view.you.entrant);
  const sentence = describeBoard(view, board);
  const badge = badgeOf(board);
  const face = (
    <>
      <span className="unseen">{sentence}</span>
      <span aria-hidden="true">
        <Place view={view} board={board} number={players[0]} />
        <Place view={view} board={board} number={players[1]} />
        {badge && <span className={styles.badge}>{badge}</span>}
      </span>
    </>
  );
  return (
    <div className={clsx(styles.boardCard, own && styles.own, isLive(board) && styles.live)}>
      {last ? (
        <Link href={matchPath(last, own ? undefined : 'spectator')} className={styles.face} title={sentence}>
          {face}
        </Link>
      ) : (
        <div className={styles.face} title={sentence}>
          {face}
        </div>
      )}
      {matches.slice(0, -1).map((drawn, index) => (
        <Link
          key={drawn}
          href={matchPath(drawn, 'spectator')}
          className={styles.aside}
          aria-label={`½: drawn match ${index + 1}`}
          title="See the drawn match"
        >
          ½
        </Link>
      ))}
      {board.correctable && <Correct view={view} board={board} at={at} className={styles.aside} />}
    </div>
  );
}

function Place({
  view,
  board,
  number,
}: {
  view: TournamentView;
  board: Board;
  number: number | null;
}): ReactNode {
  const { result } = board;
  const entrant = entrantOf(view, number);
  if (!entrant)
    return (
      <span className={clsx(styles.place, styles.vacant)}>
        {view.format === 'knockout' && !result ? 'To come' : 'Bye'}
      </span>
    );
  const won = result?.winner === number;
  const knockout = view.format === 'knockout';
  return (
    <span
      className={clsx(
        styles.place,
        won && styles.won,
        result && !won && result.how !== 'drawn' && result.how !== 'bye' && styles.lost,
      )}
    >
      {knockout && <small>{entrant.seed}</small>}
      <span className={styles.emblem}>
        <Portrait {...emblemOf(entrant)} />
      </span>
      <span className={styles.who}>
        <EntrantName view={view} entrant={entrant} />
      </span>
      <b>{knockout ? won && '✓' : scoreOf(view, board, entrant.number)}</b>
    </span>
  );
}
