import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Figure } from '../art/Figure.tsx';
import { HOME } from '../browser/addresses.ts';
import styles from './DeadEnd.module.css';
import { Scene } from './Scene.tsx';
import { TopBar } from './TopBar.tsx';

export function DeadEnd({
  title,
  action,
  wayOn,
  place = 'gremlin',
  host = <Figure kind="gremlin" tint="monster" className={styles.culprit} />,
  children,
}: {
  title: string;
  action?: ReactNode;
  /** A main button, where there is a better way on than home. */
  wayOn?: ReactNode;
  place?: ComponentProps<typeof Scene>['place'];
  /** Who stands above the words. */
  host?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Scene place={place}>
      <TopBar />
      <main className="page centred">
        {host}
        <div className={clsx(styles.deadEnd, 'panel glass')}>
          <h1>{title}</h1>
          <p className="muted">{children}</p>
          <div className="row">
            {wayOn}
            <a href={HOME.href} className={wayOn ? 'button' : 'button main'}>
              Back home
            </a>
            {action}
          </div>
        </div>
      </main>
    </Scene>
  );
}
