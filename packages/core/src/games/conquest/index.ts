export { ARCHER, CITY_COVER, IMPROVED_FOOTING, WORKER } from '../../realm/stats.ts';
export { describePeril } from './advice/describePeril.ts';
export { type Peril, perilsOf } from './advice/perils.ts';
export { strikeZone } from './advice/reach.ts';
export { threatsTo } from './advice/threat.ts';
export { CITY_SPACING, citiesOf, isCapital, shrinesOf, whyNotFound } from './cities.ts';
export { type ConquestOptions, DELAY_ROUNDS, LAIR_SECONDS, SPECTATOR_RULES } from './conquest.ts';
export { type Duty, type DutyStep, fallowLand, routeTo, stepOfDuty, unitsTakenBack } from './duties.ts';
export { type Income, incomeOf, priceOf, tileYield, total } from './economy.ts';
export type { ConquestEvent, Figure, Report, Sighting } from './events.ts';
export { describeBonus } from './factions.ts';
export { SIGHT, sightOf } from './fog/sight.ts';
export { type Lookout, lookOut, withSightings } from './fog/sightings.ts';
export { exposureOf, type Forecast, forecast } from './forecast.ts';
export { guidedStart } from './guidedStart.ts';
export { history, keyMoments, lastTurnOf, lossesOf, tallyOf } from './history.ts';
export { type Coord, coordAt, stepsBetween, xOf, yOf } from './map/coords.ts';
export { Atlas, IMPROVEMENTS, isLand, type Terrain, type TerrainRows } from './map/terrain.ts';
export { destinations } from './movement.ts';
export { narrate, shownAmount, shownHP, unitTitle } from './narrate.ts';
export { LAIR_ROUNDS } from './orders/fight.ts';
export { type Action, legalOrders } from './orders/legalOrders.ts';
export type { Order } from './orders/Order.ts';
export { playOrder, whyNot } from './orders/playOrder.ts';
export { describeMapSkill, skillOf } from './orders/skill.ts';
export { type Plan, plansOf } from './plans.ts';
export type { ConquestPick } from './setUp.ts';
export * from './state.ts';
export { TUNING } from './tuning.ts';
export {
  fullHP,
  inReach,
  isMilitary,
  isOccupied,
  mayMove,
  RECRUIT_STATS,
  statsOf,
  type UnitStats,
  unitsAt,
  unitsOf,
} from './units.ts';
