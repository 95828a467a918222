import { SECOND } from '@lairlands/core';
import { type ReactNode, useEffect, useReducer } from 'react';
import { PortraitIcon } from '../art/Portrait.tsx';
import { timeLeft } from './spans.ts';

/** Counts down to a time on this device's clock. */
export function TimeLeft({ until }: { until: number }): ReactNode {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, SECOND);
    return () => clearInterval(timer);
  }, []);
  return (
    <small role="timer" className="countdown">
      <PortraitIcon kind="hourglass" /> <span translate="no">{timeLeft(until - Date.now())}</span> left
    </small>
  );
}
