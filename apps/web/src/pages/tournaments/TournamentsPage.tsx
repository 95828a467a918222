import type { TournamentLists, TournamentRow } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type TournamentPages, useTournamentLists } from '../../api/tournaments.ts';
import { tournamentPath } from '../../browser/addresses.ts';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TimeLeft } from '../../ui/TimeLeft.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { FormatSign } from './FormatSign.tsx';
import styles from './TournamentsPage.module.css';
import { describeKind, describeProgress } from './words.ts';

const TITLES: Record<keyof TournamentLists, string> = {
  mine: 'Your tournaments',
  listed: 'Public tournaments',
};

const FIELD: readonly Prop[] = [
  ['figures/thief-blue', 14, 92, 46],
  ['figures/sorceress-blue', 30, 84, 44],
  ['fighters/warrior-blue', 50, 98, 60, 'cheer'],
  ['figures/sorceress-red', 71, 84, 44],
  ['figures/paladin-red', 87, 92, 46],
];

export function TournamentsPage(): ReactNode {
  const [pages, setPages] = useState<TournamentPages>({ mine: 0, listed: 0 });
  const query = useTournamentLists(pages);
  const lists = query.data;
  const section = (list: keyof TournamentLists): ReactNode => {
    if (!lists) return null;
    const above = list === 'listed' ? lists.mine.rows : [];
    const rows = lists[list].rows.filter(
      (row) => !above.some(({ tournament }) => tournament === row.tournament),
    );
    if (list === 'mine' && rows.length === 0) return null;
    return (
      <section className="stack">
        <h2>{TITLES[list]}</h2>
        <ul className="stack">
          {rows.map((row) => (
            <Row key={row.tournament} row={row} own={list === 'mine'} asOf={lists.asOf} />
          ))}
          {rows.length === 0 && (
            <li className="panel glass muted">
              Nobody else is holding one in public at the moment. Hold your own, and send round the link.
            </li>
          )}
        </ul>
        <Pager of={TITLES[list]} at={lists[list]} onTurn={(page) => setPages({ ...pages, [list]: page })} />
      </section>
    );
  };
  return (
    <Scene place="duel" dim>
      <TopBar />
      <main className={clsx('page', styles.tournaments)}>
        <header>
          <h1>Tournaments</h1>
          <p>An evening for a club, or a cup among friends. It pairs the players and calls them by itself.</p>
        </header>
        <div className={styles.call}>
          <Diorama props={FIELD} />
          <Link href="/tournaments/new" className="button main">
            Hold a tournament
          </Link>
        </div>
        {query.isError && <TryAgain what="The list of tournaments" failure={query} />}
        {section('mine')}
        {section('listed')}
      </main>
    </Scene>
  );
}

function callOf({ phase, players, capacity }: TournamentRow, own: boolean): string {
  if (phase === 'over' || phase === 'cancelled') return 'Results';
  if (own) return 'View';
  return phase === 'open' && players < capacity ? 'Join' : 'Watch';
}

function Row({ row, own, asOf }: { row: TournamentRow; own: boolean; asOf: number }): ReactNode {
  const { tournament, title, format, organiser, winner, startsInMs, phase } = row;
  return (
    <li>
      <Link
        href={tournamentPath(tournament)}
        className={clsx(styles.entry, 'panel glass')}
        data-phase={phase}
      >
        <FormatSign format={format} />
        <span>
          <b className="display" translate="no" dir="auto">
            {title}
          </b>
          <small className="muted">
            {describeKind(row)} · held by <bdi>{organiser}</bdi>
          </small>
          <small>
            {describeProgress(row)}
            {winner !== undefined && (
              <>
                {' '}
                · won by {row.winnerIsBot && 'the bot '}
                <bdi>{winner}</bdi>
              </>
            )}
          </small>
        </span>
        <span className={styles.verb}>
          <b className="display">{callOf(row, own)}</b>
          {startsInMs !== undefined && <TimeLeft until={asOf + startsInMs} />}
        </span>
      </Link>
    </li>
  );
}
