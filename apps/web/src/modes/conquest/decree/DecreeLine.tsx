import { capitalised } from '@lairlands/core';
import type { Side } from '@lairlands/core/conquest';
import { decreeOf, describeDecree } from '@lairlands/core/conquest/arts';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { CourtIcon } from '../court/CourtIcon.tsx';
import type { Reading } from '../court/reader.ts';
import styles from './DecreeSheet.module.css';
import { decreeStateOf, describeDecreeState } from './decreeState.ts';

/** A side's decree: what it does, and whether it can still be given. */
export function DecreeLine({ state, reader, side }: Reading & { side: Side }): ReactNode {
  const decree = decreeOf(state, side);
  if (!decree) return null;
  const spent = decreeStateOf(state, side) === 'Spent';
  return (
    <p className={clsx(styles.decreeLine, side, spent && styles.spent)}>
      <CourtIcon name={state.sides[side].faction} />
      <span>
        <b>
          {side === reader ? 'Your' : `${capitalised(side)}’s`} {decree.title}
        </b>{' '}
        <small>{describeDecreeState(state, side)}.</small>{' '}
        <span className={styles.decreeText}>
          {describeDecree(decree, side === reader ? 'your' : 'their')}
        </span>
      </span>
    </p>
  );
}
