import { counted } from '@lairlands/core';
import { type Conquest, enemyOf, rulesOf, type Side, type Trial } from '@lairlands/core/conquest';
import {
  ageOf,
  holdingsOf,
  isDeed,
  leaderOf,
  roundsLeftInAge,
  shareOf,
  trialsOf,
} from '@lairlands/core/conquest/ages';
import { incomeOf, total } from '@lairlands/core/conquest/economy';
import { isVeiled, nameOf, type Reading, sideDoes } from '../court/reader.ts';

export type Scores = Readonly<Record<Side, number>>;

export function bySide(scoreOf: (side: Side) => number): Scores {
  return { blue: scoreOf('blue'), red: scoreOf('red') };
}

export function gloryOf({ sides }: Conquest): Scores {
  return bySide((side) => sides[side].glory);
}

/** A match that is cut short leaves its last trials unjudged. */
export function isJudged(state: Conquest, age: number): boolean {
  const playedOut = state.outcome?.reason === 'glory' || state.outcome?.reason === 'roundLimit';
  return age < ageOf(state) + Number(playedOut);
}

/** Each side's glory if this age's trials were judged as they stand. */
export function gloryIfJudged(state: Conquest): Scores {
  return bySide((side) =>
    trialsOf(state).reduce((sum, trial) => sum + shareOf(state, trial, side), state.sides[side].glory),
  );
}

/** What a side would add to a trial by ending a turn. Undefined for a trial of deeds, and where fog hides it. */
export function paceOf(state: Conquest, { kind }: Trial, side: Side): number | undefined {
  return isDeed(kind) || isVeiled(state, side) ? undefined : holdingsOf(state, kind, side);
}

/** Each side's glory at the end of an age's last round, if nobody does more than end the turn. What fog hides is left out. */
export function gloryAtRest(state: Conquest): Scores {
  const waiting = state.active === state.starter ? enemyOf(state.active) : undefined;
  const toEnd = waiting ? [state.active, waiting] : [state.active];
  // One side's count without the other's would mislead.
  const scoring = toEnd.some((side) => isVeiled(state, side)) ? [] : toEnd;
  const trials = trialsOf(state).map((trial) => ({
    ...trial,
    ...bySide((side) => trial[side] + (scoring.includes(side) ? (paceOf(state, trial, side) ?? 0) : 0)),
  }));
  const judged = gloryIfJudged({ ...state, trials: { [ageOf(state)]: trials } });
  return bySide((side) => judged[side] + (side === waiting ? total(incomeOf(state, side).glory) : 0));
}

/** "You lead 5 to 3". */
export function describeLead(scores: Scores, reader: Side | undefined, verb = 'lead'): string {
  const leader = leaderOf(scores);
  return leader
    ? `${sideDoes(leader, reader, verb)} ${scores[leader]} to ${scores[enemyOf(leader)]}`
    : `Level at ${scores.blue}`;
}

export function describeResult({ state, reader }: Reading, trial: Trial, age: number): string {
  const winner = leaderOf(trial);
  const glory = shareOf(state, trial, winner ?? 'blue', age);
  if (winner) return `${nameOf(winner, reader)} +${glory} glory`;
  return glory > 0 ? `+${glory} glory each` : 'No glory';
}

/** It counts the round that is being played. */
export function describeTimeLeft(state: Conquest): string {
  if (state.outcome) return 'Over';
  const left = roundsLeftInAge(state);
  if (left > 0) return `${counted(left + 1, 'round')} left`;
  return state.round === rulesOf(state).lastRound ? 'Last round' : 'Ends this round';
}
