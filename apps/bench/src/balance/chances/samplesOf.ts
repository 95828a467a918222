import { gameOf } from '@lairlands/core';
import { heroAt, type PoolDuel } from '@lairlands/core/duel/pool';
import { type Reading, readingOf } from '@lairlands/show/fitting';
import type { Fixture, Watched } from './playMixed.ts';

/** A position, and how it turned out for seat 0. */
export interface Sample extends Reading {
  readonly result: number;
}

/** Besides the first position of each turn, a Conquest gives one in so many, since its turns are long. */
const STRIDE = 12;

/** The places at which a turn begins, which are the points of a match's curve. */
export function turnStarts(fixture: Fixture, { positions }: Watched): number[] {
  const turns = positions.map((position) => gameOf(fixture).turn(position as never).number);
  return turns.flatMap((turn, place) => (turn === turns[place - 1] ? [] : place));
}

function boutResult(duel: PoolDuel, { positions, result }: Watched): number {
  const next = (positions as PoolDuel[]).find(({ bout }) => bout > duel.bout);
  return next ? heroAt(next, 0).bouts - heroAt(duel, 0).bouts : result;
}

export function samplesOf(fixture: Fixture, watched: Watched): Sample[] {
  const { mode, rules } = fixture;
  const starts = new Set(turnStarts(fixture, watched));
  return watched.positions
    .filter((_, place) => starts.has(place) || (mode === 'conquest' && place % STRIDE === 0))
    .map((game) => ({
      ...readingOf({ mode, rules, game }),
      result: mode === 'duel' ? boutResult(game as PoolDuel, watched) : watched.result,
    }));
}
