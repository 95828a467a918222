import type { TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { BoardList } from './BoardList.tsx';
import { Bracket } from './Bracket.tsx';
import { CrossTable } from './CrossTable.tsx';
import styles from './Draw.module.css';
import { RoundPicker } from './RoundPicker.tsx';
import { Table, TieBreaks } from './Table.tsx';

/** Who meets whom, and how it went. It shows the round that is being played, until another is chosen. */
export function Draw({ view }: { view: TournamentView }): ReactNode {
  const [chosen, setChosen] = useState<number>();
  const current = Math.max(0, view.round - 1);
  const round = Math.min(chosen ?? current, view.boards.length - 1);
  const picker = (
    <RoundPicker
      view={view}
      round={round}
      onPick={(picked) => setChosen(picked === current ? undefined : picked)}
    />
  );
  if (view.format === 'knockout')
    return (
      <section className="panel glass" aria-label="Bracket">
        <Bracket view={view} round={round} picker={picker} />
      </section>
    );
  return (
    <>
      <div className={styles.draw}>
        <section className="panel glass stack" aria-label="Boards">
          {picker}
          <BoardList view={view} round={round} />
        </section>
        <section className={clsx(styles.standings, 'panel glass stack')}>
          <h2>{view.phase === 'over' ? 'Final table' : 'Table'}</h2>
          <Table view={view} rows={view.table} />
          <TieBreaks format={view.format} />
        </section>
      </div>
      {view.format === 'roundRobin' && <CrossTable view={view} />}
    </>
  );
}
