import { type TableRow, TIE_BREAKS, type TournamentFormat, type TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { EntrantName } from '../EntrantName.tsx';
import { emblemOf } from '../emblemOf.ts';
import { entrantOf, pointsText, TIE_BREAK_WORDS } from '../words.ts';
import styles from './Table.module.css';

export function Table({ view, rows }: { view: TournamentView; rows: readonly TableRow[] }): ReactNode {
  const tieBreaks = TIE_BREAKS[view.format];
  return (
    <div className={styles.table}>
      <table aria-label="Table">
        <thead>
          <tr>
            <th scope="col" className={styles.rank}>
              <abbr title="Place">#</abbr>
            </th>
            <th scope="col">Player</th>
            <th scope="col" className={styles.tally}>
              <abbr title="Won, drawn and lost">W–D–L</abbr>
            </th>
            <th scope="col" className={styles.points}>
              <abbr title="Points">Pts</abbr>
            </th>
            {tieBreaks.map((kind) => (
              <th key={kind} scope="col" className={styles.tieBreak}>
                <abbr title={TIE_BREAK_WORDS[kind].title}>{TIE_BREAK_WORDS[kind].short}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const entrant = entrantOf(view, row.entrant);
            return (
              entrant && (
                <tr
                  key={row.entrant}
                  className={clsx(row.entrant === view.you.entrant && styles.own, entrant.left && 'muted')}
                >
                  <td className={styles.rank}>{row.rank}</td>
                  <th scope="row">
                    <span className={styles.player}>
                      <Portrait {...emblemOf(entrant)} />
                      <span>
                        <EntrantName view={view} entrant={entrant} />
                      </span>
                      {entrant.left && <small>{entrant.left}</small>}
                    </span>
                  </th>
                  <td className={styles.tally}>{[row.won, row.drawn, row.lost].join('–')}</td>
                  <td className={styles.points}>{pointsText(row.points)}</td>
                  {tieBreaks.map((kind, index) => (
                    <td key={kind} className={styles.tieBreak}>
                      {pointsText(row.tieBreaks[index] ?? 0)}
                    </td>
                  ))}
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function TieBreaks({ format }: { format: TournamentFormat }): ReactNode {
  return (
    <div className={clsx(styles.tieBreaks, 'muted')}>
      <p>
        A win {format === 'swiss' && 'or a bye '}is 1 point, and a draw ½. Level players are parted by, in
        order:
      </p>
      <ol>
        {TIE_BREAKS[format].map((kind) => {
          const { title, short, meaning } = TIE_BREAK_WORDS[kind];
          return (
            <li key={kind}>
              <b>
                {title} ({short})
              </b>
              : {meaning}.
            </li>
          );
        })}
        <li>
          <b>Seed</b>: by rating at the start, and then by lot.
        </li>
      </ol>
    </div>
  );
}
