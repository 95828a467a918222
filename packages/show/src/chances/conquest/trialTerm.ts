import { type Conquest, type Deed, type Holding, TRIALS, type Trial } from '@lairlands/core/conquest';
import { holdingsOf, isDeed, prizeOf, roundsLeftInAge } from '@lairlands/core/conquest/ages';
import { unitsOf } from '@lairlands/core/conquest/units';
import { logistic } from '../model.ts';
import { amountsOf, type ConquestTerm, leadIn, type Measure } from './terms.ts';
import { shareWaiting, turnsToBegin } from './turns.ts';

/** In bots' matches: what a side scores in a turn, and how far a turn moves the lead by chance. */
const DEEDS: Record<Deed, { readonly pace: number; readonly swing: number }> = {
  slaughter: { pace: 38, swing: 17 },
  hunt: { pace: 53, swing: 55 },
  champion: { pace: 12, swing: 10 },
  muster: { pace: 0.8, swing: 0.55 },
  learning: { pace: 13, swing: 6 },
};
/** Ground changes hands, so only a share of a lead in it is counted on. */
const HOLDINGS = { kept: 0.5, swing: 0.45 };

/** Blue's log-odds. `ahead` is each side's turns that have yet to begin before the judging. */
function oddsOfDeed(state: Conquest, kind: Deed, lead: number, ahead: Measure): number {
  const { pace, swing } = DEEDS[kind];
  const unplayed: Measure = (side) => (side === state.active ? shareWaiting(unitsOf(state, side)) : 0);
  const likely = lead + pace * (leadIn(ahead) + leadIn(unplayed));
  return likely / (swing * Math.sqrt(1 + ahead('blue') + ahead('red')));
}

function oddsOfHolding(state: Conquest, kind: Holding, lead: number, ahead: Measure): number {
  const counts: Measure = (side) => ahead(side) + Number(side === state.active);
  const held = { blue: holdingsOf(state, kind, 'blue'), red: holdingsOf(state, kind, 'red') };
  const even = (held.blue + held.red) / 2;
  const likely = lead + leadIn((side) => counts(side) * (even + HOLDINGS.kept * (held[side] - even)));
  return likely / (HOLDINGS.swing * (counts('blue') + counts('red')));
}

/** The glory that a trial is likely to give blue, less red's. It nears the prize as the judging nears. */
export function trialTerm(state: Conquest, trial: Trial, unit: number): ConquestTerm {
  const { kind } = trial;
  const ahead: Measure = (side) => turnsToBegin(state, side, state.round + roundsLeftInAge(state));
  const lead = trial.blue - trial.red;
  const odds = isDeed(kind) ? oddsOfDeed(state, kind, lead, ahead) : oddsOfHolding(state, kind, lead, ahead);
  const prize = prizeOf(state);
  return {
    factor: 'trial',
    weight: 'glory',
    value: (prize * (2 * logistic(odds) - 1)) / unit,
    amounts: amountsOf(
      (side) => trial[side],
      () => TRIALS.indexOf(kind),
      () => prize,
    ),
  };
}
