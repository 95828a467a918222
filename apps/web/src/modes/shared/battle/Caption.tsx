import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Line } from '../../../match/Chronicle.tsx';
import styles from './Caption.module.css';
import type { Told } from './exchange.ts';

interface Props {
  readonly exchange: readonly Told[];
  readonly lines: readonly (Line | undefined)[];
}

/** An exchange in the chronicle's words. It is not announced, since the chronicle is. */
export function Caption({ exchange, lines }: Props): ReactNode {
  if (exchange.length === 0) return null;
  return (
    <p className={clsx(styles.caption, 'panel glass')} data-caption>
      {exchange.map(({ serial }) => (
        <span key={serial} data-tone={lines[serial]?.tone}>
          {lines[serial]?.text}{' '}
        </span>
      ))}
    </p>
  );
}
