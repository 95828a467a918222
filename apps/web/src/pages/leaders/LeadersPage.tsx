import { capitalised } from '@lairlands/core';
import { RATED_MODES } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useLeaders } from '../../api/ratingQueries.ts';
import { leadersPath } from '../../browser/addresses.ts';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { Ladder } from './Ladder.tsx';
import styles from './LeadersPage.module.css';
import { OwnStanding } from './OwnStanding.tsx';
import { PODIUM_PLACES, Podium } from './Podium.tsx';

export function LeadersPage(): ReactNode {
  const [search] = useSearchParams();
  const mode = RATED_MODES.find((each) => each === search.get('mode')?.toLowerCase()) ?? RATED_MODES[0];
  const query = useLeaders(mode);
  const board = query.data;
  return (
    <Scene place={MODE_TABLE[mode].place} dim>
      <TopBar />
      <main className={clsx('page', styles.leadersPage)}>
        <header>
          <h1>{capitalised(mode)} leaders</h1>
        </header>
        <nav aria-label="Boards" className={styles.boards}>
          {RATED_MODES.map((each) => (
            <Link
              key={each}
              href={leadersPath(each)}
              replace
              className="button display"
              aria-current={each === mode ? 'page' : undefined}
            >
              {capitalised(each)}
            </Link>
          ))}
          <Link href="/daily" className="button display">
            Daily Delve
          </Link>
        </nav>
        {!board && query.isError && <TryAgain what="The leaderboard" failure={query} />}
        {board && (
          <>
            <Podium key={mode} leaders={board.entries} />
            <OwnStanding mode={mode} board={board} />
            <Ladder leaders={board.entries.slice(PODIUM_PLACES)} />
          </>
        )}
      </main>
    </Scene>
  );
}
