import { gameOf, keysOf } from '@lairlands/core';
import { foesOn } from '@lairlands/core/delve';
import type { Relic } from '@lairlands/core/fight';
import type { DelveRecord } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useDelveRecord } from '../../../api/queries.ts';
import { Backdrop } from '../../../art/Backdrop.tsx';
import { newest } from '../../../settings/newest.ts';
import { Scene } from '../../../ui/Scene.tsx';
import { TopBar } from '../../../ui/TopBar.tsx';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import { FightTabs } from '../../shared/FightTabs.tsx';
import { DELVE_FACTS } from '../facts.ts';
import { Bests } from './Bests.tsx';
import styles from './BookPage.module.css';
import { MonsterEntry } from './MonsterEntry.tsx';
import { RelicEntry } from './RelicEntry.tsx';

const { rules } = gameOf(newest('delve'));
const { fight, floors } = rules;
const MONSTERS = keysOf(fight.foes);
const RELICS = keysOf(fight.relics);

function tally<T>(all: readonly T[], met: readonly T[]): string {
  return `${all.filter((each) => met.includes(each)).length} of ${all.length}`;
}

export function BookPage(): ReactNode {
  const query = useDelveRecord();
  const book = query.data?.book;
  return (
    <Scene place={DELVE_FACTS.place} dim>
      <TopBar />
      <FightTabs />
      <main className={clsx('page', styles.bookPage)}>
        <header>
          <h1>Your book</h1>
          <p>
            {book && `${tally(MONSTERS, book.monsters)} monsters and ${tally(RELICS, book.relics)} relics. `}
            What you meet in a Delve is written here when the run ends.
          </p>
        </header>
        {query.isError && (
          <p className="panel glass">
            <TryAgain what="Your book" failure={query} />
          </p>
        )}
        {query.data && <Chapters record={query.data} />}
      </main>
    </Scene>
  );
}

function Chapters({ record: { book, bests } }: { record: DelveRecord }): ReactNode {
  const found = (relic: Relic): boolean => book.relics.includes(relic);
  return (
    <>
      {floors.map((floor) => (
        <section key={floor.id} className={clsx(styles.bookFloor, 'panel glass stack')}>
          <Backdrop kind={floor.id} />
          <h2>
            {floor.title} <small>{tally(foesOn(floor), book.monsters)}</small>
          </h2>
          <ul className={styles.bookMonsters}>
            {foesOn(floor).map((kind) => (
              <li key={kind}>
                <MonsterEntry rules={fight} kind={kind} met={book.monsters.includes(kind)} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section className="panel glass stack">
        <h2>
          Relics <small>{tally(RELICS, book.relics)}</small>
        </h2>
        <ul className={styles.bookRelics}>
          {RELICS.toSorted((one, other) => Number(found(other)) - Number(found(one))).map((relic) => (
            <RelicEntry key={relic} rules={fight} relic={relic} met={found(relic)} />
          ))}
        </ul>
      </section>
      <section className="panel glass stack">
        <h2>Personal bests</h2>
        <Bests bests={bests} />
        <small className="muted">Each leads to its run. Runs with hints are left out.</small>
      </section>
    </>
  );
}
