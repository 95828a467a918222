import type { ReactNode } from 'react';
import { timeLeft } from '../../ui/spans.ts';
import { useServerTime } from './useServerTime.ts';

/** A timer's role keeps a screen reader from reading out every second. */
export function Countdown({ until }: { until: number }): ReactNode {
  return (
    <span role="timer" aria-live="off" className="countdown" translate="no">
      {timeLeft(until - useServerTime())}
    </span>
  );
}
