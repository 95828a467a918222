import type { Conquest, Side, UnitState } from '@lairlands/core/conquest';
import { artRow } from '@lairlands/core/conquest/arts';
import { citiesOf, incomeOf, total } from '@lairlands/core/conquest/economy';
import { isMilitary, recruitRow, unitsOf } from '@lairlands/core/conquest/units';
import { type Reading, sum } from '../model.ts';
import { gloryTerms } from './gloryTerms.ts';
import { amountsOf, type ConquestFactor, leadIn, type Measure, termOf } from './terms.ts';
import { latenessOf, turnsToBegin } from './turns.ts';
import { warTerms } from './warTerms.ts';

/** Gold that lies idle beyond about this much says little. */
const PURSE = 100;

export function readConquest(state: Conquest): Reading<ConquestFactor> {
  const { sides } = state;
  const incomes = { blue: incomeOf(state, 'blue'), red: incomeOf(state, 'red') };
  const gold: Measure = (side) => sides[side].gold;
  // With what the second player is about to collect, or the lead would rock with each turn.
  const due: Measure = (side) => total(incomes[side].gold) * turnsToBegin(state, side, state.round);
  const builders = (side: Side): UnitState[] => unitsOf(state, side).filter((unit) => !isMilitary(unit));
  return {
    lateness: latenessOf(state),
    terms: [
      ...gloryTerms(state, (side) => total(incomes[side].glory)),
      ...warTerms(state),
      termOf('cities', 1, (side) => citiesOf(state, side).length),
      termOf('income', 10, (side) => total(incomes[side].gold) - incomes[side].gold.upkeep),
      {
        factor: 'gold',
        value: leadIn((side) => Math.tanh((gold(side) + due(side)) / PURSE)),
        amounts: amountsOf(gold, due),
      },
      termOf(
        'builders',
        100,
        (side) => sum(builders(side), ({ kind }) => (kind === 'hero' ? 0 : recruitRow(state, kind).cost)),
        (side) => builders(side).length,
      ),
      termOf(
        'arts',
        100,
        (side) => sum(sides[side].arts ?? [], (art) => artRow(state, art).cost),
        (side) => sides[side].arts?.length ?? 0,
      ),
    ],
  };
}
