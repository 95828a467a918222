import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { useGuest } from '../api/queries.ts';
import { PortraitIcon } from '../art/Portrait.tsx';
import { gatePath } from '../browser/addresses.ts';
import { Options } from './Options.tsx';
import styles from './TopBar.module.css';

/** These offer it themselves, or are the way in. */
const WITHOUT_SIGN_IN = ['/me', '/move', '/account', '/sign-in', '/recover'];

/** Along the top of every page but a match. */
export function TopBar(): ReactNode {
  const guest = useGuest().data;
  const name = guest?.name ?? 'You';
  const [path] = useLocation();
  // Each screen brings its own bar, and starts at its top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <header className={styles.topBar}>
      <Link href="/" className={clsx(styles.brand, 'display')}>
        <PortraitIcon kind="home" />
        <span>Lairlands</span>
      </Link>
      <nav aria-label="Site">
        {guest && !guest.account && !WITHOUT_SIGN_IN.includes(path) && (
          <Link href={gatePath('sign-in', path)} className={styles.signIn}>
            Sign in
          </Link>
        )}
        <Link href="/me" title={name} className={clsx(styles.own, guest?.account && styles.account)}>
          <PortraitIcon kind="paladin" />
          <span className={styles.guestName}>{name}</span>
          <span className="unseen">: {guest?.account ? 'account' : 'name'} and record</span>
        </Link>
        <Link href="/tv">
          <PortraitIcon kind="tv" />
          <span className={styles.roomy}>TV</span>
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
