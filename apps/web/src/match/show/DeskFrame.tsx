import type { ReactNode } from 'react';
import { CrashGuard } from '../../ui/CrashGuard.tsx';
import { lazyComponent } from '../../ui/lazyComponent.tsx';
import styles from './Desk.module.css';

const Desk = lazyComponent(async () => (await import('./Desk.tsx')).Desk);

/** Keeps the desk's place while its code is fetched, so that the match above does not move. */
export function DeskFrame({ live }: { live: boolean }): ReactNode {
  return (
    <section className={styles.desk} aria-label="Show" data-desk={live ? 'live' : 'replay'}>
      <CrashGuard part="show">
        <Desk live={live} />
      </CrashGuard>
    </section>
  );
}
