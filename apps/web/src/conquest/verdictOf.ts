import { capitalised, type Outcome } from '@lairlands/core';
import { type Conquest, enemyOf, type Side, seatOf, sideOf } from '@lairlands/core/conquest';
import type { Sight } from '@lairlands/protocol';

/** Who won and why, as this viewer should read it. */
export function verdictOf(
  { viewer, view }: Sight<'conquest'>,
  state: Conquest,
  { winner, reason }: Outcome,
): { title: string; why: string } {
  if (winner === undefined) {
    const why =
      reason === 'drawAgreed'
        ? 'Both sides agreed to a draw.'
        : `Glory was equal after round ${state.round}.`;
    return { title: 'A draw', why };
  }
  const won = sideOf(winner);
  const lost = enemyOf(won);
  const who = (side: Side): string => (seatOf(side) === viewer ? 'You' : capitalised(side));
  const score = `${state.sides[won].glory} to ${state.sides[lost].glory}`;
  const reasons: Partial<Record<Outcome['reason'], string>> = {
    capital: `${who(won)} took the capital, ${state.cities[state.sides[lost].capital]?.name}, in round ${state.round}.`,
    glory: `${who(won)} reached ${state.gloryGoal} glory and led by ${score} after round ${state.round}.`,
    roundLimit: `${who(won)} had the most glory when the last round ended, ${score}.`,
  };
  const own = winner === viewer ? 'Victory' : 'Defeat';
  return {
    title: viewer === 'spectator' ? `${view.players[winner]?.name} wins for ${won}` : own,
    why: reasons[reason] ?? `${who(lost)} resigned in round ${state.round}.`,
  };
}
