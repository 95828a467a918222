import { isPlayable } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { type TimedDaily, useDaily } from '../../../api/queries.ts';
import { PageFailure } from '../../../ui/LoadFailure.tsx';
import { Scene } from '../../../ui/Scene.tsx';
import { TopBar } from '../../../ui/TopBar.tsx';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import { FightTabs } from '../../shared/FightTabs.tsx';
import { STALE_PAGE } from '../../stalePage.ts';
import { DELVE_FACTS } from '../facts.ts';
import { DailyBoard } from './DailyBoard.tsx';
import styles from './DailyPage.module.css';
import { Seeds } from './Seeds.tsx';
import { Today } from './Today.tsx';
import { Yesterday } from './Yesterday.tsx';

export function DailyPage(): ReactNode {
  const query = useDaily();
  const daily = query.data;
  if (daily && !isPlayable({ mode: 'delve', rules: daily.rules }))
    return <PageFailure message={STALE_PAGE.message} />;
  return (
    <Scene place={DELVE_FACTS.place} dim>
      <TopBar />
      <FightTabs />
      <main className={clsx('page', styles.dailyPage)}>
        <header>
          <h1>The daily Delve</h1>
          <p>The same hero, dungeon and offers for everyone. Only your first run counts.</p>
        </header>
        {query.isError && (
          <p className="panel glass">
            <TryAgain what="Today’s Delve" failure={query} />
          </p>
        )}
        {query.isPending && (
          <p className="panel glass muted waiting" role="status">
            Opening today’s dungeon
          </p>
        )}
        {daily && <Days daily={daily} />}
      </main>
    </Scene>
  );
}

function Days({ daily }: { daily: TimedDaily }): ReactNode {
  const watchable = daily.run?.finished ?? false;
  return (
    <div className={styles.days}>
      <Today daily={daily} />
      <div className={styles.boards}>
        <section className="panel glass stack">
          <h2>Today’s board</h2>
          <DailyBoard
            day={daily}
            watchable={watchable}
            empty="Nobody is on it yet. The first place is open."
          />
          {!watchable && daily.board.total > 0 && (
            <small className="muted">Finish your own run to watch these.</small>
          )}
        </section>
        {daily.yesterday && <Yesterday day={daily.yesterday} />}
        <Seeds daily={daily} />
      </div>
    </div>
  );
}
