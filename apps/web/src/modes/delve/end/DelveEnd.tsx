import { counted } from '@lairlands/core';
import { floorOf, type Run, summaryOf } from '@lairlands/core/delve';
import { isAlive } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { HighlightsButton } from '../../../match/highlights/HighlightsButton.tsx';
import { useArming } from '../../../ui/useArming.ts';
import { Kit } from '../bar/Kit.tsx';
import { DailyStanding } from '../daily/DailyStanding.tsx';
import { SharedResult } from '../daily/SharedResult.tsx';
import { Tableau } from '../rooms/Tableau.tsx';
import type { StageProps } from '../StageProps.ts';
import { takeFocus } from '../takeFocus.ts';
import styles from './DelveEnd.module.css';
import { epitaphOf } from './epitaphOf.ts';
import { Journey } from './Journey.tsx';
import { PersonalBest } from './PersonalBest.tsx';
import { Regrets } from './Regrets.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { WhatNext } from './WhatNext.tsx';

type Ending = NonNullable<Run['result']> | 'abandoned';

const TITLES: Record<Ending, string> = {
  won: 'Victory',
  lost: 'Fallen',
  fled: 'Turned back',
  abandoned: 'Abandoned',
};

/** How a run ended, what it came to, and what could have gone better. */
export function DelveEnd({ seated: { viewerState }, run }: Omit<StageProps, 'give'>): ReactNode {
  const { armed } = useArming();
  const ending: Ending = run.result ?? 'abandoned';
  const { score, rooms, rounds } = summaryOf(run);
  const foes = run.stage.type === 'fight' ? run.stage.fight.foes : [];
  const own = viewerState.viewer !== 'spectator';
  return (
    <div className={clsx(styles.end, !armed && 'early')} data-ending={ending}>
      <div className={styles.moment}>
        <header className={styles.verdict}>
          <h2 ref={takeFocus} tabIndex={-1}>
            {TITLES[ending]}
          </h2>
          <p>{epitaphOf(run, viewerState.chronicle, own)}</p>
        </header>
        <Tableau
          run={run}
          pose={ending === 'won' ? 'cheer' : ending === 'lost' ? 'down' : 'idle'}
          effect={ending === 'won' ? { name: 'glory', key: ending } : undefined}
          foes={foes.map((foe) => ({
            kind: foe.kind,
            pose: !isAlive(foe) ? 'down' : ending === 'lost' ? 'cheer' : 'idle',
          }))}
          gloomy={ending === 'lost'}
          className={styles.lastView}
        />
        <section className={clsx(styles.tally, 'panel glass')} aria-label="Result">
          <p className={styles.score}>
            <b className="display">{score}</b> points
          </p>
          <div className={styles.standing}>
            <p>
              {counted(rooms, 'room')} · {counted(rounds, 'round')} · {floorOf(run).title} · depth {run.depth}
            </p>
            {own && <PersonalBest run={run} match={viewerState.match} />}
            <DailyStanding viewerState={viewerState} />
          </div>
          <HighlightsButton />
          <WhatNext viewerState={viewerState} run={run} />
          <div className={styles.shared}>
            <SharedResult viewerState={viewerState} />
          </div>
        </section>
      </div>
      <div className={styles.sheets}>
        <Sheet title="The way, and the HP that it cost">
          <Journey run={run} />
        </Sheet>
        <Sheet title="The score">
          <ScoreSheet run={run} />
        </Sheet>
        <Sheet title="What the same dice could have saved" wide>
          <Regrets run={run} viewerState={viewerState} />
        </Sheet>
        <Sheet title="The kit" wide>
          <Kit run={run} />
        </Sheet>
      </div>
    </div>
  );
}

function Sheet({ title, wide, children }: { title: string; wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <section className={clsx(styles.sheet, wide && styles.wide, 'panel glass')}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
