import type { HeroKind, MonsterKind } from '../../battle/roster.ts';
import type { FactionKind, MapSize, RecruitKind, Spoils } from './state.ts';

export type MapSkill =
  | { readonly type: 'strike'; readonly damage: number; readonly cost?: number; readonly again?: boolean }
  | { readonly type: 'mend'; readonly amount: number };

export interface MapHero {
  readonly moves: number;
  readonly attack: number;
  readonly range: number;
  readonly armor: number;
  readonly skill: MapSkill;
  /** Under fog, if it differs from other units'. */
  readonly sight?: number;
}

export interface FactionBonus {
  readonly gloryPerMilitaryKill?: number;
  readonly goldPerKill?: number;
  readonly goldPerShrine?: number;
  readonly citiesStartImproved?: boolean;
  readonly discount?: Partial<Record<RecruitKind, number>>;
}

interface Tuning {
  readonly gloryGoal: Record<MapSize, number>;
  readonly lastRound: number;
  readonly start: { readonly gold: number; readonly secondPlayerGold: number };
  /** How many turns in a row must begin with the enemy capital held. */
  readonly siegeTurns: number;
  readonly gold: Record<'capital' | 'city' | 'plains' | 'hills' | 'forest' | 'upkeep', number>;
  readonly glory: Record<'city' | 'shrine' | 'fallenHero', number>;
  readonly rest: Record<'unit' | 'hero', number>;
  readonly units: Record<RecruitKind, { readonly hp: number; readonly cost: number }>;
  /** What each Settler and each city but the capital adds to a Settler's price. */
  readonly settlerSurcharge: number;
  readonly factions: Record<FactionKind, FactionBonus>;
  readonly heroes: Record<HeroKind, MapHero>;
  readonly skillWait: number;
  readonly heroReturn: { readonly wait: number; readonly health: number };
  readonly centreLairOpens: number;
  readonly lairs: Record<MonsterKind, Spoils>;
}

/** Every number of Conquest that balance may move. */
export const TUNING: Tuning = {
  gloryGoal: { 11: 150, 13: 170, 17: 220 },
  lastRound: 30,
  start: { gold: 20, secondPlayerGold: 10 },
  siegeTurns: 2,
  gold: { capital: 8, city: 4, plains: 1, hills: 2, forest: 1, upkeep: 2 },
  glory: { city: 2, shrine: 3, fallenHero: 3 },
  rest: { unit: 10, hero: 30 },
  units: {
    warrior: { hp: 60, cost: 20 },
    archer: { hp: 35, cost: 30 },
    worker: { hp: 20, cost: 15 },
    settler: { hp: 20, cost: 25 },
  },
  settlerSurcharge: 10,
  factions: {
    aztecs: { gloryPerMilitaryKill: 2 },
    barbarians: { goldPerKill: 14 },
    greeks: { goldPerShrine: 4 },
    romans: { citiesStartImproved: true, discount: { worker: 5 } },
    sumerians: { discount: { settler: 10 } },
  },
  // The better a hero is in a lair, where the numbers are fixed, the less it brings to the map.
  heroes: {
    warrior: { moves: 2, attack: 20, range: 1, armor: 0, skill: { type: 'strike', damage: 40 } },
    sorceress: { moves: 2, attack: 29, range: 2, armor: 20, skill: { type: 'mend', amount: 50 } },
    thief: {
      moves: 3,
      attack: 16,
      range: 1,
      armor: 0,
      sight: 3,
      skill: { type: 'strike', damage: 16, again: true },
    },
    paladin: { moves: 2, attack: 32, range: 1, armor: 65, skill: { type: 'strike', damage: 65, cost: 15 } },
  },
  skillWait: 3,
  heroReturn: { wait: 3, health: 0.5 },
  centreLairOpens: 6,
  lairs: {
    gremlin: { gold: 10, glory: 2 },
    skeleton: { gold: 15, glory: 3 },
    ogre: { gold: 20, glory: 6 },
  },
};
