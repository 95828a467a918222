import type { Conquest } from '@lairlands/core/conquest';
import { artRow } from '@lairlands/core/conquest/arts';
import { citiesOf, incomeOf, total } from '@lairlands/core/conquest/economy';
import { isMilitary, unitsOf } from '@lairlands/core/conquest/units';
import { type Reading, sum } from '../model.ts';
import { gloryTerms } from './gloryTerms.ts';
import { amountsOf, type ConquestFactor, type Measure, meansTerm, termOf, worthOf } from './terms.ts';
import { latenessOf, turnsToBegin } from './turns.ts';
import { warTerms } from './warTerms.ts';

/** Gold that lies idle beyond about this much says little. */
const PURSE = 80;
/** In gold, apart from its income. */
const CITY = 35;

export function readConquest(state: Conquest): Reading<ConquestFactor> {
  const { sides } = state;
  const lateness = latenessOf(state);
  const incomes = { blue: incomeOf(state, 'blue'), red: incomeOf(state, 'red') };
  const gold: Measure = (side) => sides[side].gold;
  // With what the second player is about to collect, or the lead would rock with each turn.
  const due: Measure = (side) => total(incomes[side].gold) * turnsToBegin(state, side, state.round);
  const cities: Measure = (side) => citiesOf(state, side).length;
  const builders: Measure = (side) =>
    sum(unitsOf(state, side), (unit) => (isMilitary(unit) ? 0 : worthOf(state, unit)));
  const arts: Measure = (side) => sum(sides[side].arts ?? [], (art) => artRow(state, art).cost);
  return {
    lateness,
    terms: [
      ...gloryTerms(state, (side) => total(incomes[side].glory)),
      ...warTerms(state),
      termOf('income', 10, (side) => total(incomes[side].gold) - incomes[side].gold.upkeep),
      meansTerm('gold', (side) => PURSE * Math.tanh((gold(side) + due(side)) / PURSE), amountsOf(gold, due)),
      meansTerm('cities', (side) => cities(side) * CITY * (1 - lateness), amountsOf(cities)),
      meansTerm('builders', (side) => builders(side) * (1 - lateness), []),
      meansTerm(
        'arts',
        arts,
        amountsOf((side) => sides[side].arts?.length ?? 0),
      ),
    ],
  };
}
