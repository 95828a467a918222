import { type MatchView, SECOND } from '@lairlands/core';
import { clsx } from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { useConnection } from '../../api/connection.ts';
import { playSound } from '../../settings/sounds.ts';
import { useNotice } from '../../ui/notify.ts';
import { timeLeft } from '../../ui/spans.ts';
import styles from './TurnClock.module.css';
import { useServerTime } from './useServerTime.ts';

const HURRY_MS = 10 * SECOND;

export function TurnClock({ view: { clock, deadline, place, outcome } }: { view: MatchView }): ReactNode {
  return (
    clock > 0 && deadline !== undefined && !outcome && <Face deadline={deadline} mine={place !== undefined} />
  );
}

function Face({ deadline, mine }: { deadline: number; mine: boolean }): ReactNode {
  const left = deadline - useServerTime();
  const connected = useConnection(({ connection }) => connection === 'connected');
  useEffect(() => {
    useNotice.setState({ timed: true });
    return () => useNotice.setState({ timed: false });
  }, []);
  const hurry = mine && connected && left < HURRY_MS;
  useEffect(() => {
    if (hurry) playSound('turn');
  }, [hurry]);
  return (
    <>
      <span
        role="timer"
        translate="no"
        aria-label="Time left in this turn"
        className={clsx(
          styles.turnClock,
          'countdown',
          hurry && styles.hurry,
          mine && connected ? '' : 'muted',
        )}
      >
        {timeLeft(left)}
      </span>
      <span role="status" className="unseen">
        {hurry && 'Ten seconds are left in your turn.'}
      </span>
    </>
  );
}
