import { capitalised } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLadder } from '../../api/ratingQueries.ts';
import { ladderPath, leadersPath } from '../../browser/addresses.ts';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { Boards, useBoardMode } from './Boards.tsx';
import styles from './LeadersPage.module.css';
import { Rungs } from './Rungs.tsx';

export function LadderPage(): ReactNode {
  const mode = useBoardMode();
  const query = useLadder(mode);
  const ladder = query.data;
  return (
    <Scene place={MODE_TABLE[mode].place} dim>
      <TopBar />
      <main className={clsx('page', styles.leadersPage)}>
        <header>
          <h1>The bots’ ladder</h1>
        </header>
        <Boards mode={mode} pathOf={ladderPath}>
          <Link href={leadersPath(mode)} className="button display">
            People
          </Link>
        </Boards>
        {!ladder && query.isError && <TryAgain what="The ladder" failure={query} />}
        {ladder && (
          <>
            <Rungs ladder={ladder} />
            <section aria-label="Your own bot" className={clsx(styles.ownStanding, 'panel glass')}>
              <div className="stack">
                <p>
                  {ladder.total === 0
                    ? `No bot has played a ${capitalised(mode)} here yet.`
                    : 'Players wrote these programs.'}{' '}
                  This is a whole one:
                </p>
                <code className={styles.smallest}>{'export default ({ legal }) => legal.at(-1);'}</code>
                <small className="muted">
                  It runs on your computer. The game’s own three levels never move, so a rating here always
                  means the same.
                </small>
              </div>
              <Link href="/account" className="button main">
                Enter a bot
              </Link>
            </section>
          </>
        )}
      </main>
    </Scene>
  );
}
