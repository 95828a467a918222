import { type Conquest, rulesOf, SIDES, type Side, type UnitState } from '@lairlands/core/conquest';

/** How many of a side's turns will begin after this moment, up to the end of a round. */
export function turnsToBegin({ round, active, starter }: Conquest, side: Side, lastRound: number): number {
  return lastRound - round + Number(active === starter && side !== starter);
}

/** Of some units of the side on turn, the share that has had no order yet. It says how much of the turn is left. */
export function shareWaiting(units: readonly UnitState[]): number {
  const waiting = units.filter(({ orders }) => orders === undefined || orders === 'again');
  return units.length > 0 ? waiting.length / units.length : 0.5;
}

/** By the turns that are over or, where glory has a goal, by the leader's way to that if it is further. */
export function latenessOf(state: Conquest): number {
  const { round, active, starter, gloryGoal = Infinity, sides } = state;
  const byTurns = (round - (active === starter ? 1 : 0.5)) / rulesOf(state).lastRound;
  return Math.min(1, Math.max(byTurns, ...SIDES.map((side) => sides[side].glory / gloryGoal)));
}
