import type { Match } from '@lairlands/core';
import { RATINGS } from '@lairlands/protocol';
import rate from 'glicko2-lite';
import type { Findings } from './Findings.ts';

interface Skill {
  readonly rating: number;
  readonly deviation: number;
}

interface Row extends Skill {
  readonly guest_id: string;
  readonly mode: string;
}

/** What the store says of ratings. `moves` are in the order in which each account's were made. */
export interface StoredRatings {
  readonly ratings: readonly (Row & { readonly matches: number })[];
  readonly moves: readonly (Row & { readonly match_id: string })[];
}

interface Reckoning extends Skill {
  readonly volatility: number;
  readonly matches: number;
}

const NEWCOMER: Reckoning = { ...RATINGS.start, matches: 0 };

function keyOf({ guest_id, mode }: Pick<Row, 'guest_id' | 'mode'>): string {
  return `${guest_id} ${mode}`;
}

function keysIn({ players, mode }: Match): string[] {
  return players.map(({ guest }) => keyOf({ guest_id: guest, mode }));
}

function isClose(one: Skill | undefined, other: Skill): boolean {
  return one !== undefined && Math.hypot(one.rating - other.rating, one.deviation - other.deviation) < 1e-6;
}

function after(own: Reckoning, rival: Skill, score: number): Reckoning {
  const { rating, rd, vol } = rate(own.rating, own.deviation, own.volatility, [
    [rival.rating, rival.deviation, score],
  ]);
  return { rating, deviation: rd, volatility: vol, matches: own.matches + 1 };
}

/** Works every rating out again from the results in the logs. Only the order of an account's matches is the store's. */
export function auditRatings(
  matches: ReadonlyMap<string, Match>,
  { ratings, moves }: StoredRatings,
): Pick<Findings, 'rated' | 'misrated'> {
  const waiting = new Map(
    [...matches].filter(([, { game, outcome }]) => game && outcome && outcome.reason !== 'cancelled'),
  );
  const rated = waiting.size;
  const skills = new Map<string, Reckoning>();
  const skillOf = (key: string): Reckoning => skills.get(key) ?? NEWCOMER;
  const nextMove = (key: string): StoredRatings['moves'][number] | undefined =>
    moves.filter((move) => keyOf(move) === key)[skillOf(key).matches];
  const nextDue = (): [string, Match] | undefined =>
    [...waiting].find(([id, match]) => keysIn(match).every((key) => nextMove(key)?.match_id === id));

  let rightMoves = 0;
  for (let due = nextDue(); due; due = nextDue()) {
    const [id, match] = due;
    const { winner } = match.outcome ?? {};
    const before = keysIn(match).map(skillOf);
    for (const [seat, key] of keysIn(match).entries()) {
      const skill = after(
        skillOf(key),
        before[1 - seat] ?? NEWCOMER,
        winner === undefined ? 0.5 : Number(winner === seat),
      );
      if (isClose(nextMove(key), skill)) rightMoves++;
      skills.set(key, skill);
    }
    waiting.delete(id);
  }

  const stored = new Map(ratings.map((row) => [keyOf(row), row]));
  const astray = [...new Set([...skills.keys(), ...stored.keys()])].filter(
    (key) => !isClose(stored.get(key), skillOf(key)) || stored.get(key)?.matches !== skillOf(key).matches,
  );
  return { rated, misrated: waiting.size + (moves.length - rightMoves) + astray.length };
}
