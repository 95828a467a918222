import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Portrait } from '../art/Portrait.tsx';
import { HOME } from '../browser/addresses.ts';
import styles from './DeadEnd.module.css';
import { TopBar } from './TopBar.tsx';

export function DeadEnd({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <TopBar />
      <main className={clsx('page centred', styles.deadEnd)}>
        <Portrait kind="gremlin" tint="monster" />
        <h1>{title}</h1>
        <p className="muted">{children}</p>
        <div className="row">
          <a href={HOME.href} className="button main">
            Back home
          </a>
          {action}
        </div>
      </main>
    </>
  );
}
