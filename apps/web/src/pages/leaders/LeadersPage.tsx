import { capitalised } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLeaders } from '../../api/ratingQueries.ts';
import { ladderPath, leadersPath } from '../../browser/addresses.ts';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { Boards, useBoardMode } from './Boards.tsx';
import styles from './LeadersPage.module.css';
import { OwnStanding } from './OwnStanding.tsx';
import { PODIUM_PLACES, Podium } from './Podium.tsx';
import { Ranks } from './Ranks.tsx';

export function LeadersPage(): ReactNode {
  const mode = useBoardMode();
  const query = useLeaders(mode);
  const board = query.data;
  return (
    <Scene place={MODE_TABLE[mode].place} dim>
      <TopBar />
      <main className={clsx('page', styles.leadersPage)}>
        <header>
          <h1>{capitalised(mode)} leaders</h1>
        </header>
        <Boards mode={mode} pathOf={leadersPath}>
          <Link href="/daily" className="button display">
            Daily
          </Link>
          <Link href={ladderPath(mode)} className="button display">
            Bots
          </Link>
        </Boards>
        {!board && query.isError && <TryAgain what="The leaderboard" failure={query} />}
        {board && (
          <>
            <Podium key={mode} leaders={board.entries} />
            <OwnStanding mode={mode} board={board} />
            <Ranks leaders={board.entries.slice(PODIUM_PLACES)} />
          </>
        )}
      </main>
    </Scene>
  );
}
