export { ARCHER, CITY_COVER, IMPROVED_FOOTING, WORKER } from '../../../realm/stats.ts';
export type { UnitRow, UnitStats } from '../rules/Ruleset.ts';
export { gloryForHero, gloryForKill } from './combat.ts';
export { coverOf, forcesOf, type Modifier, productOf } from './modifiers.ts';
export { destinations } from './movement.ts';
export { TRAITS } from './traits.ts';
export {
  fullHP,
  hasMonster,
  heroRow,
  inReach,
  isMilitary,
  isOccupied,
  mayMove,
  recruitRow,
  recruitsFor,
  recruitsOf,
  statsOf,
  unitsAt,
  unitsOf,
} from './units.ts';
