import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect } from 'react';
import { Link } from 'wouter';
import { useGuest } from '../api/queries.ts';
import { PortraitIcon } from '../art/Portrait.tsx';
import { Options } from './Options.tsx';
import styles from './TopBar.module.css';

/** Along the top of every page but a match. */
export function TopBar(): ReactNode {
  const name = useGuest().data?.name ?? 'You';
  // Each screen brings its own bar, and starts at its top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <header className={styles.topBar}>
      <Link href="/" className={clsx(styles.brand, 'display')}>
        <PortraitIcon kind="home" />
        <span>Lairlands</span>
      </Link>
      <nav aria-label="Site">
        <Link href="/me" title={name}>
          <PortraitIcon kind="paladin" />
          <span className={styles.guestName}>{name}</span>
          <span className="unseen">: name and record</span>
        </Link>
        <Link href="/rules">
          <PortraitIcon kind="book" />
          <span className={styles.roomy}>Rules</span>
        </Link>
        <Options>
          <PortraitIcon kind="menu" />
          <span className={styles.roomy}>Options</span>
        </Options>
      </nav>
    </header>
  );
}
