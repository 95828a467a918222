import { counted, DAY, HOUR, MINUTE, SECOND } from '@lairlands/core';

/** About how many turns a match has, those of both players together. */
const TURNS = { duel: 45, conquest: 36 };

/** To come to the table and pick. */
const BETWEEN_ROUNDS = 2 * MINUTE;

export type TournamentMode = keyof typeof TURNS;

/** A guess, on which the slowest board of each round uses half of its clock. */
export function describeLength(mode: TournamentMode, clock: number, rounds: number): string {
  const ms = rounds * ((TURNS[mode] * clock * SECOND) / 2 + BETWEEN_ROUNDS);
  if (ms >= 14 * DAY) return counted(Math.round(ms / (7 * DAY)), 'week');
  if (ms >= 2 * DAY) return counted(Math.round(ms / DAY), 'day');
  if (ms >= 90 * MINUTE) return `${Math.round((2 * ms) / HOUR) / 2} hours`.replace('.5', '½');
  return counted(5 * Math.round(ms / (5 * MINUTE)), 'minute');
}
