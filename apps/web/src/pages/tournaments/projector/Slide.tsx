import { counted } from '@lairlands/core';
import type { TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Dated } from '../../../api/tournaments.ts';
import { linkTo, tournamentPath } from '../../../browser/addresses.ts';
import { QrCode } from '../../../ui/QrCode.tsx';
import { BoardList } from '../boards/BoardList.tsx';
import { Bracket } from '../boards/Bracket.tsx';
import { Table } from '../boards/Table.tsx';
import { Ceremony } from '../Ceremony.tsx';
import { MOST_STANDING, Roster } from '../Roster.tsx';
import { StartsIn } from '../StartsIn.tsx';
import { isLive } from '../words.ts';
import styles from './Slide.module.css';
import { branchesOf, pageAt, pagesFor, ROOM } from './slides.ts';

interface Props {
  readonly view: Dated<TournamentView>;
  /** How often the pages have turned. */
  readonly turn: number;
}

/** Where there is less to show, the type is larger. */
function zoomed(zoom: number): CSSProperties {
  return { '--zoom': zoom } as CSSProperties;
}

export function Slide({ view, turn }: Props): ReactNode {
  const knockout = view.format === 'knockout';
  if (view.phase === 'open') return <Invitation view={view} />;
  if (view.phase === 'cancelled')
    return <p className={clsx(styles.alone, 'panel glass')}>This tournament was cancelled.</p>;
  if (view.phase === 'underWay' && knockout) return <Tree view={view} turn={turn} />;
  return (
    <div className={clsx(styles.halves, view.phase === 'over' && styles.ceremony)}>
      {view.phase === 'over' ? <Ceremony view={view} /> : <Boards view={view} turn={turn} />}
      {!knockout && <Standings view={view} turn={turn} />}
    </div>
  );
}

function Invitation({ view }: Pick<Props, 'view'>): ReactNode {
  const link = linkTo(tournamentPath(view.tournament));
  const { players } = view;
  return (
    <div className={styles.invitation}>
      <section className={clsx(styles.sheet, styles.scan, 'panel glass')}>
        <h2>Scan to join</h2>
        <QrCode text={link} label="QR code of the link to this tournament" />
        <b translate="no">{link.replace(/^\w+:\/\//, '')}</b>
      </section>
      <section className={clsx(styles.sheet, 'panel glass')}>
        <h2>{players > 0 ? `${counted(players, 'player')} so far` : 'Nobody is in yet'}</h2>
        <p className="muted">
          <StartsIn view={view} />
        </p>
        <div
          className={clsx(styles.zoomed, players > 24 && styles.crowd)}
          style={zoomed(players > 12 || players <= MOST_STANDING ? 1 : 1.4)}
        >
          <Roster view={view} />
        </div>
      </section>
    </div>
  );
}

function PageMark({ turn, pages }: { turn: number; pages: number }): ReactNode {
  return (
    pages > 1 && (
      <small className={styles.pageMark}>
        Page {(turn % pages) + 1} of {pages}
      </small>
    )
  );
}

function Tree({ view, turn }: Props): ReactNode {
  const branches = branchesOf(view);
  const branch = branches[turn % branches.length];
  const boards = branch?.boards ?? ROOM.bracketBoards;
  return (
    <section className={clsx(styles.sheet, styles.tree, 'panel glass')} aria-label="Bracket">
      <div className={styles.zoomed} style={zoomed(boards > 4 ? 1 : boards > 2 ? 1.5 : 2)}>
        <Bracket view={view} branch={branch} round={view.round - 1} />
      </div>
      <PageMark turn={turn} pages={branches.length} />
    </section>
  );
}

function Boards({ view, turn }: Props): ReactNode {
  const round = view.round - 1;
  const boards = view.boards[round] ?? [];
  const few = boards.length <= 4;
  return (
    <section className={clsx(styles.sheet, 'panel glass')}>
      <h2>
        Round {view.round}{' '}
        <small className="muted">{boards.filter(isLive).length || 'None'} still playing</small>
        <PageMark turn={turn} pages={pagesFor(boards.length, ROOM.boards)} />
      </h2>
      <div className={clsx(styles.zoomed, few && styles.few)} style={zoomed(few ? 1.4 : 1)}>
        <BoardList view={view} round={round} {...pageAt(turn, boards.length, ROOM.boards)} />
      </div>
    </section>
  );
}

function Standings({ view, turn }: Props): ReactNode {
  const { table } = view;
  const { from, to } = pageAt(turn, table.length, ROOM.rows);
  return (
    <section className={clsx(styles.sheet, 'panel glass')}>
      <h2>
        {view.phase === 'over' ? 'Final table' : 'Table'}
        <PageMark turn={turn} pages={pagesFor(table.length, ROOM.rows)} />
      </h2>
      <div className={styles.zoomed} style={zoomed(table.length <= 8 ? 1.3 : 1)}>
        <Table view={view} rows={table.slice(from, to)} />
      </div>
    </section>
  );
}
