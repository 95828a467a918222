import type { Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import styles from './ScrubberMark.module.css';

/** A reviewed moment on the replay's scrubber: blue's above it and red's below. */
export function ScrubberMark({ seat, share }: { seat: Seat; share: number }): ReactNode {
  return (
    <i className={clsx(styles.scrubberMark, sideOf(seat))} style={{ '--share': share } as CSSProperties} />
  );
}
