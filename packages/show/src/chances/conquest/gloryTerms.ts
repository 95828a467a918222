import { type Conquest, type Deed, rulesOf, type Side, TRIALS, type Trial } from '@lairlands/core/conquest';
import {
  ageOf,
  holdingsOf,
  isDeed,
  prizeOf,
  roundsLeftInAge,
  trialsOf,
  worthOfAge,
} from '@lairlands/core/conquest/ages';
import { logistic } from '../model.ts';
import { amountsOf, type ConquestTerm, leadIn, type Measure } from './terms.ts';
import { latenessOf, turnsToBegin, turnsToEnd } from './turns.ts';

/** About how far one turn moves the lead in a trial. */
const SWINGS: Record<Deed | 'holding', number> = {
  slaughter: 30,
  hunt: 35,
  champion: 18,
  muster: 0.4,
  learning: 10,
  holding: 0.8,
};

/** The glory that a trial is likely to give blue, less red's. It nears the prize as the judging nears. */
function trialTerm(state: Conquest, trial: Trial, unit: number): ConquestTerm {
  const { kind } = trial;
  const lastRound = state.round + roundsLeftInAge(state);
  const turns: Measure = (side) => turnsToEnd(state, side, lastRound);
  const likely: Measure = (side) =>
    trial[side] + (isDeed(kind) ? 0 : holdingsOf(state, kind, side) * turns(side));
  const doubt =
    SWINGS[isDeed(kind) ? kind : 'holding'] * (turns('blue') + turns('red')) ** (isDeed(kind) ? 0.5 : 0.8);
  const prize = prizeOf(state);
  return {
    factor: 'trial',
    weight: 'glory',
    value: (prize * (2 * logistic(leadIn(likely) / doubt) - 1)) / unit,
    amounts: amountsOf(
      (side) => trial[side],
      () => TRIALS.indexOf(kind),
      () => prize,
    ),
  };
}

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
    { factor: 'gloryIncome', value: leadIn(later) / unit, amounts: amountsOf(gloryIncome) },
    ...trialsOf(state).map((trial) => trialTerm(state, trial, unit)),
  ];
}
