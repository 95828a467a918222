import type { HeroKind, MonsterKind } from '../../../battle/roster.ts';
import type { Ruleset } from '../../Ruleset.ts';
import type { Coord } from '../map/coords.ts';
import type { FactionKind, MapSize, RecruitKind, Spoils, UnitKind } from '../state.ts';

/** What a ruleset leaves out does not exist under it. */
type Roster<Kind extends string, Row> = Readonly<Partial<Record<Kind, Row>>>;

export interface UnitStats {
  readonly moves: number;
  readonly attack: number;
  readonly range: number;
  readonly armor: number;
}

export interface UnitRow extends UnitStats {
  readonly hp: number;
  /** Gold a turn. A unit with none never deserts. */
  readonly upkeep: number;
  /** The HP that it regains in a turn with no orders. */
  readonly rest: number;
  /** Steps, under fog. */
  readonly sight: number;
}

export interface RecruitRow extends UnitRow {
  readonly cost: number;
  /** What each other of its kind, and each city but the capital, adds to its price. */
  readonly surcharge: number;
}

export type MapSkill =
  | { readonly type: 'strike'; readonly damage: number; readonly cost?: number; readonly again?: boolean }
  | { readonly type: 'mend'; readonly amount: number };

export interface HeroRow extends UnitRow {
  readonly skill: MapSkill;
}

export interface FactionBonus {
  readonly gloryPerMilitaryKill?: number;
  readonly goldPerKill?: number;
  readonly goldPerShrine?: number;
  readonly citiesStartImproved?: boolean;
  readonly discount?: Partial<Record<RecruitKind, number>>;
}

export interface MapRules {
  /** Blue's. Red's is opposite. */
  readonly capital: Coord;
  /** Where blue's lair of each pair may lie, the pair nearest to the capitals first. */
  readonly lairSites: Readonly<Record<MapSize, readonly (readonly Coord[])[]>>;
  /** The share of the map that each terrain takes before room is cleared around the sites. */
  readonly shares: Readonly<Record<'water' | 'mountains' | 'hills' | 'forest', number>>;
}

export interface ConquestRules extends Ruleset {
  readonly gloryGoal: Readonly<Record<MapSize, number>>;
  readonly lastRound: number;
  /** How many turns in a row must begin with the enemy capital held. */
  readonly siegeTurns: number;
  readonly map: MapRules;
  readonly start: {
    readonly gold: number;
    readonly secondPlayerGold: number;
    /** Each with its place among the tiles around the capital, counted from the one that faces the enemy. */
    readonly units: readonly { readonly kind: UnitKind; readonly place: number }[];
  };
  readonly gold: Readonly<Record<'capital' | 'city' | 'plains' | 'hills' | 'forest', number>>;
  readonly glory: Readonly<Record<'city' | 'shrine' | 'fallenHero', number>>;
  /** The fewest steps between two cities. */
  readonly citySpacing: number;
  /** How far a city or a shrine sees under fog. */
  readonly placeSight: number;
  /** The bots and the rules page count on the first four. */
  readonly units: Roster<RecruitKind, RecruitRow> &
    Readonly<Record<'warrior' | 'archer' | 'worker' | 'settler', RecruitRow>>;
  readonly factions: Roster<FactionKind, FactionBonus>;
  readonly heroes: Roster<HeroKind, HeroRow>;
  readonly skillWait: number;
  readonly heroReturn: { readonly wait: number; readonly health: number };
  /** In the order in which the dice choose among them. */
  readonly lairs: Roster<MonsterKind, Spoils>;
  readonly centreLair: { readonly monster: MonsterKind; readonly opens: number };
  /** How long a lair fight may go on in one turn, and what it adds to the turn's clock. */
  readonly fight: { readonly rounds: number; readonly seconds: number };
  /** Each undo is a step in the log, so a turn cannot have them without end. */
  readonly undosPerTurn: number;
  /** How far spectators trail a match under fog. */
  readonly delayRounds: number;
}
