import type { Dice } from '../../../dice/Dice.ts';
import type { Outcome } from '../../Game.ts';
import { ageOf, roundsLeftInAge } from '../ages/ages.ts';
import { drawTrials, judgeTrials } from '../ages/trials.ts';
import type { Draft } from '../Draft.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, SIDES, seatOf } from '../state.ts';
import { rouseWilds } from '../wilds/rouse.ts';
import { planWilds, stirWilds } from '../wilds/stir.ts';

/** All that happens once both sides have moved. */
export function endRound(draft: Draft, dice: Dice): void {
  const endsAge = rulesOf(draft.state).ages !== undefined && roundsLeftInAge(draft.state) === 0;
  stirWilds(draft);
  if (endsAge) judgeTrials(draft);
  const outcome = verdict(draft.state);
  draft.set(outcome ? { outcome } : { round: draft.state.round + 1 });
  if (outcome) return;
  if (endsAge) beginAge(draft, dice);
  planWilds(draft);
}

function beginAge(draft: Draft, dice: Dice): void {
  const age = ageOf(draft.state);
  draft.tell({ type: 'ageBegan', age });
  drawTrials(draft, age + 1, dice);
  renewAge(draft);
}

/** What a new age brings that needs no dice. */
export function renewAge(draft: Draft): void {
  for (const side of SIDES) {
    const { decree, ...ready } = draft.state.sides[side];
    draft.set({ sides: { ...draft.state.sides, [side]: ready } });
  }
  rouseWilds(draft);
}

/** The lead in glory that wins when this round ends, under a ruleset with ages. */
export function winningLead(state: Conquest): number {
  const { ages, lastRound } = rulesOf(state);
  if (state.round >= lastRound) return 1;
  return ages && state.round === lastRound - ages.rounds ? ages.decisiveLead : Infinity;
}

/** How the match ends with this round, if it does. */
export function verdict(state: Conquest): Outcome | undefined {
  const { round, gloryGoal } = state;
  const { blue, red } = state.sides;
  const lastRound = round >= rulesOf(state).lastRound;
  if (blue.glory === red.glory) return lastRound ? { reason: 'roundLimit' } : undefined;
  const winner = seatOf(blue.glory > red.glory ? 'blue' : 'red');
  const wins = gloryGoal
    ? Math.max(blue.glory, red.glory) >= gloryGoal
    : Math.abs(blue.glory - red.glory) >= winningLead(state);
  if (wins) return { winner, reason: 'glory' };
  return lastRound ? { winner, reason: 'roundLimit' } : undefined;
}
