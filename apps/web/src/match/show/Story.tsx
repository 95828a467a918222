import { type MatchView, SECOND } from '@lairlands/core';
import { storyOf } from '@lairlands/show';
import { type ReactNode, useEffect, useState } from 'react';
import { schedule } from '../../browser/timers.ts';
import styles from './Desk.module.css';
import { Drawer } from './Drawer.tsx';
import type { OnScreen } from './onScreen.ts';

const READING_MS = 10 * SECOND;
/** Whoever comes within this many turns of the start has missed nothing. */
const EARLY_TURNS = 3;

interface Props {
  readonly show: OnScreen;
  readonly view: MatchView;
  /** Another drawer is open. */
  readonly covered: boolean;
}

/** For a late arrival. It goes by itself, or at a press anywhere else. */
export function Story({ show, view, covered }: Props): ReactNode {
  const [lines, setLines] = useState(() => (show.curve.length > EARLY_TURNS ? storyOf(show, view) : []));
  const told = lines.length > 0;
  if (told && covered) setLines([]);
  useEffect(() => {
    if (!told) return undefined;
    const cancel = schedule(() => setLines([]), READING_MS);
    const listening = new AbortController();
    addEventListener('click', () => setLines([]), { signal: listening.signal });
    return () => {
      cancel();
      listening.abort();
    };
  }, [told]);
  return (
    told && (
      <Drawer title="The story so far" className={styles.story} onClose={() => setLines([])}>
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Drawer>
    )
  );
}
