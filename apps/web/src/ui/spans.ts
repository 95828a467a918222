import { counted, DAY, HOUR, MINUTE, SECOND } from '@lairlands/core';

/** What is left of a wait: to the second when it is short. */
export function timeLeft(ms: number): string {
  if (ms >= 2 * DAY) return counted(Math.round(ms / DAY), 'day');
  if (ms >= HOUR) return counted(Math.round(ms / HOUR), 'hour');
  const seconds = Math.max(0, Math.ceil(ms / SECOND));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A match's clock, which is in seconds a turn. */
export function clockName(clock: number): string {
  const ms = clock * SECOND;
  if (ms === 0) return 'No clock';
  if (ms >= DAY) return counted(ms / DAY, 'day');
  return ms > MINUTE ? counted(ms / MINUTE, 'minute') : counted(clock, 'second');
}

export function describeClock(clock: number): string {
  return clock ? `${clockName(clock)} a turn` : clockName(clock);
}
