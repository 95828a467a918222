import type { Board, Entrant, TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'wouter';
import { matchPath } from '../../../browser/addresses.ts';
import { EntrantName } from '../EntrantName.tsx';
import { describeBoard, entrantOf, isLive, scoreOf } from '../words.ts';
import styles from './CrossTable.module.css';

/** No page is wide enough for more. */
const MOST_PLAYERS = 24;

/** Every player against every other, in the table's order, where there is room for it. */
export function CrossTable({ view }: { view: TournamentView }): ReactNode {
  const entrants = view.table.flatMap((row) => entrantOf(view, row.entrant) ?? []);
  if (entrants.length > MOST_PLAYERS) return null;
  const boards = view.boards.flat();
  return (
    <div className={styles.crossTable} style={{ '--players': entrants.length } as CSSProperties}>
      <section className="panel glass">
        <table>
          <caption className="display">Cross table</caption>
          <thead>
            <tr>
              <td />
              {entrants.map(({ number, name }, index) => (
                <th key={number} scope="col" title={name}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entrants.map((entrant, index) => {
              const own = boards.filter(({ players }) => players.includes(entrant.number));
              return (
                <tr key={entrant.number}>
                  <th scope="row">
                    <span className={styles.player}>
                      <small className="muted">{index + 1}</small>
                      <span>
                        <EntrantName view={view} entrant={entrant} />
                      </span>
                    </span>
                  </th>
                  {entrants.map(({ number }) =>
                    number === entrant.number ? (
                      <td key={number} className={styles.self} />
                    ) : (
                      <Cell
                        key={number}
                        view={view}
                        entrant={entrant}
                        board={own.find(({ players }) => players.includes(number))}
                      />
                    ),
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
    </div>
  );
}

function Cell({
  view,
  entrant,
  board,
}: {
  view: TournamentView;
  entrant: Entrant;
  board: Board | undefined;
}): ReactNode {
  if (!board) return <td />;
  const match = board.matches.at(-1);
  const sentence = describeBoard(view, board);
  const mark = isLive(board) ? '•' : scoreOf(view, board, entrant.number);
  return (
    <td
      className={clsx(isLive(board) && styles.live, board.result?.winner === entrant.number && styles.won)}
      title={sentence}
    >
      {match ? (
        <Link
          href={matchPath(match, match === view.you.match ? undefined : 'spectator')}
          aria-label={sentence}
        >
          {mark}
        </Link>
      ) : (
        mark
      )}
    </td>
  );
}
