import type { ReactNode } from 'react';
import { isWriting } from '../../browser/typing.ts';
import styles from './LairFight.module.css';

/** The map that had the focus goes inert behind the fight. */
function takeFocus(section: HTMLElement | null): void {
  if (!isWriting()) section?.focus({ preventScroll: true });
}

/** A layer over the whole table, under its top bar. */
export function LairLayer({ children }: { children: ReactNode }): ReactNode {
  return (
    <section className={styles.lair} aria-label="Lair fight" tabIndex={-1} ref={takeFocus}>
      {children}
    </section>
  );
}
