import type { HeroKind } from '../battle/roster.ts';
import { FIRST_CONQUEST } from '../games/conquest/rules/first.ts';
import type { FactionBonus, HeroRow, UnitStats } from '../games/conquest/rules/Ruleset.ts';
import type { FactionKind } from '../games/conquest/state.ts';

// What `@lairlands/core/conquest` has released and must go on giving.

/** @deprecated Import these from `@lairlands/core/conquest/advice`. */
export {
  type DutyStep,
  exposureOf,
  type Forecast,
  fallowLand,
  forecast,
  type Plan,
  plansOf,
  routeTo,
  stepOfDuty,
  strikeZone,
  threatsTo,
} from '../games/conquest/advice/index.ts';
/** @deprecated Import these from `@lairlands/core/conquest/chronicle`. */
export {
  history,
  keyMoments,
  lastTurnOf,
  narrate,
  shownAmount,
  shownHP,
  tallyOf,
  unitTitle,
} from '../games/conquest/chronicle/index.ts';
/** @deprecated Import these from `@lairlands/core/conquest/economy`. */
export {
  citiesOf,
  describeBonus,
  type Income,
  incomeOf,
  isCapital,
  priceOf,
  shrinesOf,
  tileYield,
  total,
  whyNotFound,
} from '../games/conquest/economy/index.ts';
/** @deprecated Import these from `@lairlands/core/conquest/fog`. */
export { sightOf } from '../games/conquest/fog/index.ts';
/** @deprecated Import these from `@lairlands/core/conquest/map`. */
export {
  Atlas,
  type Coord,
  coordAt,
  IMPROVEMENTS,
  isLand,
  stepsBetween,
  type Terrain,
  type TerrainRows,
  xOf,
  yOf,
} from '../games/conquest/map/index.ts';
/** @deprecated Import these from `@lairlands/core/conquest/orders`. */
export { type Action, describeMapSkill, legalOrders, skillOf } from '../games/conquest/orders/index.ts';
/** @deprecated Import these from `@lairlands/core/conquest/units`. */
export {
  ARCHER,
  CITY_COVER,
  destinations,
  fullHP,
  IMPROVED_FOOTING,
  inReach,
  isMilitary,
  isOccupied,
  mayMove,
  statsOf,
  type UnitStats,
  unitsAt,
  unitsOf,
  WORKER,
} from '../games/conquest/units/index.ts';
export { guidedStart } from './guidedStart.ts';

const { units, heroes, fight, centreLair } = FIRST_CONQUEST;

/** @deprecated Use `rulesOf(state)`. These are the numbers of ruleset 1. */
export const TUNING = {
  gloryGoal: FIRST_CONQUEST.gloryGoal,
  lastRound: FIRST_CONQUEST.lastRound,
  start: { gold: FIRST_CONQUEST.start.gold, secondPlayerGold: FIRST_CONQUEST.start.secondPlayerGold },
  siegeTurns: FIRST_CONQUEST.siegeTurns,
  gold: { ...FIRST_CONQUEST.gold, upkeep: units.warrior.upkeep },
  glory: FIRST_CONQUEST.glory,
  rest: { unit: units.warrior.rest, hero: heroes.warrior.rest },
  units,
  settlerSurcharge: units.settler.surcharge,
  factions: FIRST_CONQUEST.factions as Record<FactionKind, FactionBonus>,
  heroes: heroes as Record<HeroKind, HeroRow>,
  skillWait: FIRST_CONQUEST.skillWait,
  heroReturn: FIRST_CONQUEST.heroReturn,
  centreLairOpens: centreLair.opens,
  lairs: FIRST_CONQUEST.lairs,
};
/** @deprecated Use `recruitsOf(state)`. These are the kinds of ruleset 1, so that each has a row in `TUNING`. */
export const RECRUIT_KINDS = ['warrior', 'archer', 'worker', 'settler'] as const;
/** @deprecated Use the keys of `rulesOf(state).factions`. */
export const FACTION_KINDS = ['aztecs', 'barbarians', 'greeks', 'romans', 'sumerians'] as const;
/** @deprecated Use `recruitRow(state, kind)`. */
export const RECRUIT_STATS: Record<keyof typeof units, UnitStats> = units;
/** @deprecated Use `rulesOf(state).citySpacing`. */
export const CITY_SPACING: number = FIRST_CONQUEST.citySpacing;
/** @deprecated Use `rulesOf(state).delayRounds`. */
export const DELAY_ROUNDS: number = FIRST_CONQUEST.delayRounds;
/** @deprecated Use `rulesOf(state).fight.rounds`. */
export const LAIR_ROUNDS: number = fight.rounds;
/** @deprecated Use `rulesOf(state).fight.seconds`. */
export const LAIR_SECONDS: number = fight.seconds;
/** @deprecated Use `rulesOf(state).placeSight`, or a unit's own `sight`. */
export const SIGHT: number = FIRST_CONQUEST.placeSight;
