import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';
import { ageOf, trialsOf, worthOfAge } from '@lairlands/core/conquest/ages';
import { amountsOf, type ConquestTerm, leadIn, type Measure } from './terms.ts';
import { trialTerm } from './trialTerm.ts';
import { latenessOf, turnsToBegin } from './turns.ts';

/** Shrines and cities change hands, so only this share of a lead in what they will yield is counted on. */
const KEPT = 0.4;

/** How many times over a side will yet collect its present glory a turn, as later ages multiply it. */
function harvestsOf(state: Conquest, side: Side, roundsLeft: number): number {
  let harvests = turnsToBegin(state, side, state.round);
  for (let ahead = 1; ahead < roundsLeft + 1; ahead++) {
    const age = ageOf({ rules: state.rules, round: state.round + ahead });
    harvests += (Math.min(1, roundsLeft + 1 - ahead) * worthOfAge(state, age)) / worthOfAge(state);
  }
  return harvests;
}

/** The glory that is won, that is on its way, and that is at stake. A lead counts for more as time runs out. */
export function gloryTerms(state: Conquest, gloryIncome: Measure): ConquestTerm[] {
  const { round, gloryGoal = Infinity, sides } = state;
  const toGoal = (side: Side): number =>
    Math.max(0, gloryGoal - sides[side].glory) / Math.max(1, gloryIncome(side));
  const roundsLeft = Math.min(rulesOf(state).lastRound - round, toGoal('blue'), toGoal('red'));
  const unit = 40 * Math.sqrt(1.02 - latenessOf(state));
  // What the second player is about to collect is as good as won, or the lead would rock with each turn.
  const due: Measure = (side) => gloryIncome(side) * harvestsOf(state, side, 0);
  const later: Measure = (side) => gloryIncome(side) * harvestsOf(state, side, roundsLeft) - due(side);
  const glory: Measure = (side) => sides[side].glory;
  return [
    {
      factor: 'glory',
      value: leadIn((side) => glory(side) + due(side)) / unit,
      amounts: amountsOf(glory, due),
    },
    {
      factor: 'gloryIncome',
      weight: 'glory',
      value: (KEPT * leadIn(later)) / unit,
      amounts: amountsOf(gloryIncome),
    },
    ...trialsOf(state).map((trial) => trialTerm(state, trial, unit)),
  ];
}
