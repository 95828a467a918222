import { type MatchView, SECOND } from '@lairlands/core';
import { clsx } from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { useConnection } from '../../api/connection.ts';
import { Icon } from '../../art/Icon.tsx';
import { playSound } from '../../settings/sounds.ts';
import { useNotice } from '../../ui/notify.ts';
import { timeLeft } from '../../ui/spans.ts';
import { countdownOf } from './countdownOf.ts';
import styles from './TurnClock.module.css';
import { useServerTime } from './useServerTime.ts';

const HURRY_MS = 10 * SECOND;

interface Props {
  readonly view: MatchView;
  /** How much of the deadline is a reserve. That is counted down apart, once the turn's own time is up. */
  readonly reserve?: number;
}

export function TurnClock({ view: { clock, deadline, place, outcome }, reserve = 0 }: Props): ReactNode {
  if (clock === 0 || deadline === undefined || outcome) return null;
  return <Face deadline={deadline} reserve={reserve} mine={place !== undefined} />;
}

function Face({ deadline, reserve, mine }: { deadline: number; reserve: number; mine: boolean }): ReactNode {
  const left = deadline - useServerTime();
  const connected = useConnection(({ connection }) => connection === 'connected');
  useEffect(() => {
    useNotice.setState({ timed: true });
    return () => useNotice.setState({ timed: false });
  }, []);
  const hurry = mine && connected && left < HURRY_MS;
  const { ms, onReserve } = countdownOf(left, reserve);
  const warning = hurry
    ? 'Ten seconds are left in your turn.'
    : mine && onReserve && 'Your reserve is running.';
  useEffect(() => {
    if (warning) playSound('turn');
  }, [warning]);
  return (
    <>
      <span
        role="timer"
        translate="no"
        aria-label={onReserve ? 'Reserve left' : 'Time left in this turn'}
        className={clsx(
          styles.turnClock,
          'countdown',
          onReserve && styles.reserve,
          hurry && styles.hurry,
          mine && connected ? '' : 'muted',
        )}
      >
        {onReserve && <Icon name="hourglass" />}
        {timeLeft(ms)}
      </span>
      <span role="status" className="unseen">
        {warning}
      </span>
    </>
  );
}
