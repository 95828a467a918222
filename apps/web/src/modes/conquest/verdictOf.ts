import { capitalised, type Outcome, type Viewer } from '@lairlands/core';
import { type Conquest, enemyOf, rulesOf, type Side, seatOf, sideOf } from '@lairlands/core/conquest';
import { ageOf, ageTitle, winningLead } from '@lairlands/core/conquest/ages';
import type { ViewerState } from '@lairlands/protocol';
import { type Naming, whyEnded } from '../../match/tableTalk.ts';

export function namingFor(viewer: Viewer): Naming {
  return (seat) => (seat === viewer ? undefined : capitalised(sideOf(seat)));
}

function byAges(state: Conquest, winner: string, score: string): string {
  const ended = `when the ${ageTitle(state, ageOf(state))} ended`;
  return state.round < rulesOf(state).lastRound
    ? `${winner} led by ${score} ${ended}, and a lead of ${winningLead(state)} wins early.`
    : `${winner} had the most glory ${ended}, ${score}.`;
}

/** Who won and why, as this viewer should read it. */
export function verdictOf(
  { viewer, view }: ViewerState<'conquest'>,
  state: Conquest,
  outcome: Outcome,
): { title: string; why: string } {
  const { winner, reason } = outcome;
  const told = whyEnded(outcome, namingFor(viewer));
  if (winner === undefined)
    return { title: 'A draw', why: told ?? `Glory was equal after round ${state.round}.` };
  const won = sideOf(winner);
  const lost = enemyOf(won);
  const who = (side: Side): string => namingFor(viewer)(seatOf(side)) ?? 'You';
  const score = `${state.sides[won].glory} to ${state.sides[lost].glory}`;
  const reasons: Partial<Record<Outcome['reason'], string>> = {
    capital: `${who(won)} took the capital, ${state.cities[state.sides[lost].capital]?.name}, in round ${state.round}.`,
    glory: rulesOf(state).ages
      ? byAges(state, who(won), score)
      : `${who(won)} reached ${state.gloryGoal} glory and led by ${score} after round ${state.round}.`,
    roundLimit: `${who(won)} had the most glory when the last round ended, ${score}.`,
  };
  const own = winner === viewer ? 'Victory' : 'Defeat';
  const name = view.players[winner]?.name ?? '';
  const neutral = name.toLowerCase().startsWith(`${won} `) ? `${name} wins` : `${name} wins for ${won}`;
  return {
    title: viewer === 'spectator' ? neutral : own,
    why: told ?? reasons[reason] ?? '',
  };
}
