import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';

/** What follows the name of a hero who has fallen. There is nothing to say once the match is over. */
export function heroAbsence(state: Conquest, side: Side): string | undefined {
  const { heroReturns } = state.sides[side];
  if (!heroReturns || state.outcome) return undefined;
  return heroReturns > rulesOf(state).lastRound ? 'out for the match' : `back in round ${heroReturns}`;
}
