import { gameOf } from '@lairlands/core';
import { heroAt, type PoolDuel } from '@lairlands/core/duel/pool';
import { type Reading, readingOf } from '@lairlands/show/fitting';
import type { Fixture, Watched } from './playMixed.ts';

/** Positions in the order of their play, and how they turned out for seat 0. */
export interface Episode {
  readonly readings: readonly Reading[];
  readonly result: number;
}

/** The places at which a turn begins, which are the points of a match's curve. */
export function turnStarts(fixture: Fixture, { positions }: Watched): number[] {
  const turns = positions.map((position) => gameOf(fixture).turn(position as never).number);
  return turns.flatMap((turn, place) => (turn === turns[place - 1] ? [] : place));
}

/** Each bout is an episode, since the Duel's model is of bouts. */
function boutsOf({ mode, rules }: Fixture, { positions, result }: Watched): Episode[] {
  const duels = positions as readonly PoolDuel[];
  const drafts = duels.filter(({ bout }, place) => bout !== duels[place - 1]?.bout);
  return drafts.map((draft, index) => {
    const next = drafts[index + 1];
    return {
      readings: duels.flatMap((game) => (game.bout === draft.bout ? readingOf({ mode, rules, game }) : [])),
      result: next ? heroAt(next, 0).bouts - heroAt(draft, 0).bouts : result,
    };
  });
}

export function episodesOf(fixture: Fixture, watched: Watched): Episode[] {
  const { mode, rules } = fixture;
  const { positions, result } = watched;
  if (mode === 'duel') return boutsOf(fixture, watched);
  const starts = turnStarts(fixture, watched);
  // As many of each turn, or the side that gives more orders would be seen more often.
  const places = starts.flatMap((start, turn) => {
    const last = (starts[turn + 1] ?? positions.length) - 1;
    return mode === 'conquest' ? [start, Math.floor((start + last) / 2), last] : start;
  });
  return [{ readings: places.map((place) => readingOf({ mode, rules, game: positions[place] })), result }];
}
