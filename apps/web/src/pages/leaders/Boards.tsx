import { capitalised } from '@lairlands/core';
import { RATED_MODES, type RatedMode } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import styles from './LeadersPage.module.css';

interface Props {
  readonly mode: RatedMode;
  readonly pathOf: (mode: RatedMode) => string;
  /** Links to the other boards. */
  readonly children: ReactNode;
}

export function useBoardMode(): RatedMode {
  const [search] = useSearchParams();
  return RATED_MODES.find((each) => each === search.get('mode')?.toLowerCase()) ?? RATED_MODES[0];
}

export function Boards({ mode, pathOf, children }: Props): ReactNode {
  return (
    <nav aria-label="Boards" className={styles.boards}>
      {RATED_MODES.map((each) => (
        <Link
          key={each}
          href={pathOf(each)}
          replace
          className="button display"
          aria-current={each === mode ? 'page' : undefined}
        >
          {capitalised(each)}
        </Link>
      ))}
      {children}
    </nav>
  );
}
