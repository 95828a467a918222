import { DAY } from '@lairlands/core';

/** The UTC day in which a time lies, counted from 1970. */
export function dayAt(time: number): number {
  return Math.floor(time / DAY);
}

export function endOfDay(day: number): number {
  return (day + 1) * DAY;
}

/** As YYYY-MM-DD. */
export function dateOfDay(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function dayOfDate(date: string): number {
  return dayAt(Date.parse(date));
}
