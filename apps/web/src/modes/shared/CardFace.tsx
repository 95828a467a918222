import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './CardFace.module.css';

interface Props {
  readonly title: string;
  readonly art: ReactNode;
  /** How many stars it has. */
  readonly rank?: number;
  readonly children: string;
}

/** The face of a card on a page for a new match. */
export function CardFace({ title, art, rank, children }: Props): ReactNode {
  return (
    <>
      <span className={styles.faceArt}>{art}</span>
      <b className={clsx(styles.faceTitle, 'display')}>{title}</b>{' '}
      {rank && (
        <span className={styles.rank} aria-hidden="true">
          {'★'.repeat(rank)}
        </span>
      )}
      <small className={clsx(styles.faceHint, 'muted')}>{children}</small>
    </>
  );
}
