export { ARCHER, CITY_COVER, IMPROVED_FOOTING, WORKER } from '../../../realm/stats.ts';
export type { UnitRow, UnitStats } from '../rules/Ruleset.ts';
export { destinations } from './movement.ts';
export { TRAITS } from './traits.ts';
export {
  fullHP,
  heroRow,
  inReach,
  isMilitary,
  isOccupied,
  mayMove,
  recruitRow,
  recruitsOf,
  statsOf,
  unitsAt,
  unitsOf,
} from './units.ts';
