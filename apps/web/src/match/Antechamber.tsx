import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Scene } from '../ui/Scene.tsx';
import styles from './Antechamber.module.css';
import { Expiry } from './Expiry.tsx';
import { Seats } from './Seats.tsx';
import { useSession } from './session/useSession.ts';
import { Terms } from './Terms.tsx';

interface Props {
  readonly viewerState: ViewerState;
  readonly bar: ReactNode;
  readonly heading: ReactNode;
  readonly emptySeat?: ReactNode;
  /** What the viewer can do here. */
  readonly children: ReactNode;
}

/** The scene before a match: its two seats, and its terms. */
export function Antechamber({ viewerState, bar, heading, emptySeat, children }: Props): ReactNode {
  return (
    <Scene place={useSession().mode.place}>
      {bar}
      <main className={clsx('page centred', styles.antechamber)}>
        <header>
          {heading}
          <Expiry view={viewerState.view} />
        </header>
        <Seats viewerState={viewerState} empty={emptySeat} />
        {children}
        <Terms viewerState={viewerState} />
      </main>
    </Scene>
  );
}
