import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect } from 'react';
import { Link } from 'wouter';
import { useGuest } from '../api/queries.ts';
import { Options } from './Options.tsx';
import { publishBarEnd } from './publishBarEnd.ts';
import styles from './TopBar.module.css';

/** Along the top of every page but a match. */
export function TopBar({ children }: { children?: ReactNode }): ReactNode {
  const name = useGuest().data?.name;
  // Each screen brings its own bar, and starts at its top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <header ref={publishBarEnd} className={styles.topBar}>
      <Link href="/" className={clsx(styles.brand, 'display')}>
        Lairlands
      </Link>
      <div className={styles.topBarStatus}>{children}</div>
      <nav aria-label="Site">
        <Link href="/me">
          <span className={styles.guestName}>{name ?? 'You'}</span>
          <span className="unseen">: name and record</span>
        </Link>
        <Link href="/rules">Rules</Link>
        <Options />
      </nav>
    </header>
  );
}
