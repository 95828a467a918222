import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import type { Point } from './gist.ts';
import styles from './Points.module.css';
import tones from './Tone.module.css';

/** Icons with their amounts. A parent that is short of room may hide each `data-word`. */
export function Points({ points }: { points: readonly Point[] }): ReactNode {
  return points.map(({ icon, tone, amount, word }) => (
    <span key={word} className={clsx(styles.point, tones.toned)} data-tone={tone}>
      <Icon name={icon} /> {amount !== undefined && <b>{amount} </b>}
      <span data-word={amount === undefined ? 'alone' : 'unit'}>{word} </span>
    </span>
  ));
}
