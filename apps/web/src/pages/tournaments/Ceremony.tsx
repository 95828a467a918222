import type { TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { Icon } from '../../art/Icon.tsx';
import { playSound } from '../../settings/sounds.ts';
import { Diorama } from '../../ui/Diorama.tsx';
import styles from './Ceremony.module.css';
import { EntrantName } from './EntrantName.tsx';
import { emblemOf } from './emblemOf.ts';
import { entrantOf, ordinal, pointsText } from './words.ts';

const RANKS = [1, 2, 3];

/** The first three places. Both of a knockout's beaten semi-finalists stand on the third step. */
export function Ceremony({ view }: { view: TournamentView }): ReactNode {
  const crowned = view.winner !== undefined;
  useEffect(() => void (crowned && playSound('fanfare')), [crowned]);
  if (!crowned) return <p className="absence panel glass">Nobody was left to win this tournament.</p>;
  return (
    <section className={styles.podium} aria-label="Podium">
      <div className={styles.confetti} />
      <ol>
        {RANKS.map((rank) => (
          <Step key={rank} view={view} rank={rank} />
        ))}
      </ol>
    </section>
  );
}

function Step({ view, rank }: { view: TournamentView; rank: number }): ReactNode {
  const rows = view.table.filter((row) => row.rank === rank);
  const entrants = rows
    .flatMap((row) => entrantOf(view, row.entrant) ?? [])
    .filter(({ left }) => left !== 'removed');
  if (entrants.length === 0) return null;
  const shared = entrants.length > 1;
  const points = rows[0]?.points ?? 0;
  return (
    <li className={styles.step} data-rank={rank}>
      <div className={clsx(styles.hero, rank === 1 && styles.radiant)}>
        <Diorama
          props={entrants.map((entrant, index) => {
            const { kind, tint } = emblemOf(entrant);
            const x = shared ? 28 + 44 * index : rank === 3 ? 56 : 50;
            return rank === 1
              ? [`fighters/${kind}-${tint}`, x, 100, 135, 'cheer']
              : [`figures/${kind}-${tint}`, x, 100, shared ? 92 : 112];
          })}
        />
      </div>
      <div className={styles.plinth}>
        <b className={clsx(styles.place, 'display')}>
          {rank === 1 ? (
            <>
              <Icon name="tournament" /> Champion
            </>
          ) : (
            ordinal(rank)
          )}
        </b>
        {entrants.map((entrant) => (
          <span key={entrant.number} className={styles.victor}>
            <EntrantName view={view} entrant={entrant} />
          </span>
        ))}
        {view.format !== 'knockout' && (
          <small>
            {pointsText(points)} {points > 0 && points <= 1 ? 'point' : 'points'}
          </small>
        )}
      </div>
    </li>
  );
}
