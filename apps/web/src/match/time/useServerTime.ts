import { useEffect, useReducer } from 'react';
import { useSession } from '../session/useSession.ts';

const TICK_MS = 250;

/** The time that the open match's deadlines are in, whatever this device's own clock says. */
export function useServerTime(): number {
  const { table } = useSession();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return table.now();
}
