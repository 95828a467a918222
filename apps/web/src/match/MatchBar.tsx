import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, use, useLayoutEffect } from 'react';
import { Link } from 'wouter';
import { Icon } from '../art/Icon.tsx';
import { useBare } from '../ui/bare.ts';
import { publishBarEnd } from '../ui/publishBarEnd.ts';
import type { Line } from './Chronicle.tsx';
import { ExtraToolContext } from './extraTool.ts';
import styles from './MatchBar.module.css';
import { MatchStatus } from './MatchStatus.tsx';
import { MatchTools } from './MatchTools.tsx';

interface Props {
  readonly viewerState: ViewerState;
  readonly lines?: readonly (Line | undefined)[];
  /** How much of the deadline is the reserve of the player on turn. */
  readonly reserve?: number;
  readonly children?: ReactNode;
}

/** Along the top of a match: the way home, its status and its tools. The scene shows through. */
export function MatchBar({ viewerState, lines, reserve, children }: Props): ReactNode {
  // Each screen brings its own bar, and starts at its top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const bare = useBare();
  const isOnPage = use(ExtraToolContext) !== undefined;
  return (
    <header ref={publishBarEnd} className={styles.matchBar}>
      {!bare && !isOnPage && (
        <Link href="/" className={clsx(styles.homeLink, 'panel glass display')}>
          <Icon name="home" /> Lairlands
        </Link>
      )}
      <MatchStatus viewerState={viewerState} reserve={reserve}>
        {children}
      </MatchStatus>
      <MatchTools lines={lines} />
    </header>
  );
}
