import type { Run } from '@lairlands/core/delve';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../../api/ApiProvider.tsx';
import { matchPath } from '../../../browser/addresses.ts';
import { newest } from '../../../settings/newest.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { useNewMatch } from '../../../ui/useNewMatch.ts';
import { beginDelve } from '../start/beginDelve.ts';
import styles from './DelveEnd.module.css';

/** The ways on from a finished run, for its player or for a spectator. */
export function WhatNext({ viewerState, run }: { viewerState: ViewerState<'delve'>; run: Run }): ReactNode {
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const { view, viewer, match, watching, seats } = viewerState;
  if (viewer === 'spectator') {
    if (view.next)
      return (
        <Link href={matchPath(view.next, 'spectator')} className="button main">
          Watch the next Delve
        </Link>
      );
    return (
      watching > 0 && seats.length === 0 && <p className="muted">Stay here to follow into the next Delve.</p>
    );
  }
  // After a daily run too, the next has a dungeon of its own.
  const settings = { ...newest('delve'), options: { depth: run.depth }, listed: view.listed, after: match };
  const again = (): void =>
    void goTo(beginDelve(api, settings, { hero: run.hero.kind, name: run.hero.name }));
  return (
    <div className={styles.next}>
      <Link href="/book" className="button">
        The book
      </Link>
      <Link href={`/delve?after=${match}`} className="button">
        Change hero
      </Link>
      <KeyButton hotkey="P" className="button main" disabled={creating} onClick={again}>
        Delve again
      </KeyButton>
    </div>
  );
}
