import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Tone } from './actionLooks.ts';
import styles from './Chip.module.css';
import { Explained } from './Explained.tsx';
import tones from './Tone.module.css';

interface Props extends ComponentProps<typeof Explained> {
  readonly tone: Tone;
  /** It hangs over a fighter's head. */
  readonly large?: boolean;
}

/** A fact of the fight, which explains itself. */
export function Chip({ tone, large = false, className, ...props }: Props): ReactNode {
  return (
    <Explained
      className={clsx(styles.chip, large && styles.large, tones.toned, className)}
      data-tone={tone}
      {...props}
    />
  );
}
