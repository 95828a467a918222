import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect } from 'react';
import { Link } from 'wouter';
import { useGuest } from '../api/queries.ts';
import { Options } from './Options.tsx';
import styles from './TopBar.module.css';

interface Props {
  readonly children?: ReactNode;
  readonly className?: string;
  readonly tools?: ReactNode;
  /** The mode being played. Its rules open in a new tab, so that the match stays in view. */
  readonly rules?: string;
}

/** On a phone the bar's height depends on what it holds, and what hangs under it must know. */
function publishHeight(bar: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    document.documentElement.style.setProperty('--bar-end', `${bar.offsetHeight}px`),
  );
  observer.observe(bar);
  return () => observer.disconnect();
}

export function TopBar({ children, className, tools, rules }: Props): ReactNode {
  const name = useGuest().data?.name;
  // Each screen brings its own bar, and starts at its top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <header ref={publishHeight} className={clsx(styles.topBar, className)}>
      <Link href="/" className={clsx(styles.brand, 'display')}>
        Lairlands
      </Link>
      <div className={styles.topBarStatus}>{children}</div>
      <nav aria-label="Site">
        {tools ?? (
          <Link href="/me">
            <span className={styles.guestName}>{name ?? 'You'}</span>
            <span className="unseen">: name and record</span>
          </Link>
        )}
        {rules ? (
          <a href={`rules?of=${rules}`} target="_blank" rel="noopener">
            Rules
          </a>
        ) : (
          <Link href="/rules">Rules</Link>
        )}
        <Options />
      </nav>
    </header>
  );
}
