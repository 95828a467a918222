import type { Conquest, Side } from '@lairlands/core/conquest';
import { artRow, describeArt } from '@lairlands/core/conquest/arts';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { CourtIcon } from '../court/CourtIcon.tsx';
import styles from './KnownArts.module.css';

/** A side's arts, in the order in which it learned them. */
export function KnownArts({ state, side }: { state: Conquest; side: Side }): ReactNode {
  const { arts = [] } = state.sides[side];
  if (arts.length === 0) return <p className="muted">No arts learned.</p>;
  return (
    <ul className={clsx(styles.knownArts, side)}>
      {arts.map((art) => (
        <li key={art} title={describeArt(state, art)}>
          <CourtIcon name={art} /> {artRow(state, art).title}
        </li>
      ))}
    </ul>
  );
}
