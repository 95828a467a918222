import { type Conquest, rulesOf, SIDES, type Side } from '@lairlands/core/conquest';

/** How many of a side's turns will begin after this moment, up to the end of a round. */
export function turnsToBegin({ round, active, starter }: Conquest, side: Side, lastRound: number): number {
  return lastRound - round + Number(active === starter && side !== starter);
}

/** The same, with the turn that it may be playing. */
export function turnsToEnd(state: Conquest, side: Side, lastRound: number): number {
  return turnsToBegin(state, side, lastRound) + Number(side === state.active);
}

/** By the turns that are over or, where glory has a goal, by the leader's way to that if it is further. */
export function latenessOf(state: Conquest): number {
  const { round, active, starter, gloryGoal = Infinity, sides } = state;
  const byTurns = (round - (active === starter ? 1 : 0.5)) / rulesOf(state).lastRound;
  return Math.min(1, Math.max(byTurns, ...SIDES.map((side) => sides[side].glory / gloryGoal)));
}
