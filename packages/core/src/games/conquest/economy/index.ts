export { citiesOf, isCapital, shrinesOf, whyNotFound } from './cities.ts';
export { describeBonus } from './factions.ts';
export {
  cityYield,
  fieldsOf,
  type Income,
  incomeOf,
  paidTroops,
  priceOf,
  spoilsOf,
  tileYield,
  total,
} from './income.ts';
