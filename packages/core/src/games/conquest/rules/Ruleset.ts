import type { HeroKind, MonsterKind } from '../../../battle/roster.ts';
import type { Hardship } from '../../../fight/Fight.ts';
import type { FightRules } from '../../../fight/FightRules.ts';
import type { Technique } from '../../../fight/kinds.ts';
import type { Ruleset } from '../../Ruleset.ts';
import type { Arm, Art, TrialKind } from '../kinds.ts';
import type { Coord } from '../map/coords.ts';
import type { FactionKind, MapSize, RecruitKind, Spoils, UnitKind, WildKind } from '../state.ts';
import type { Perk } from './Perk.ts';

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
  /** The HP that it regains when it kills. */
  readonly feeds?: number;
  /** What its blows are multiplied by on or beside a tile with another of its kind. */
  readonly phalanx?: number;
  /** The gold that it gets for wrecking an improvement by an enemy city. */
  readonly pillage?: number;
  /** It cannot move and shoot in one turn, ignores a city's walls, and deals this share to the rest of a stack. */
  readonly siege?: number;
}

export interface RecruitRow extends UnitRow {
  readonly cost: number;
  /** What each other of its kind, and each city but the capital, adds to its price. */
  readonly surcharge: number;
  readonly needs?: Art;
  /** Only this faction has it. */
  readonly faction?: FactionKind;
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

export interface AgeRules {
  readonly rounds: number;
  /** `worth` multiplies all glory but the Dragon's and a faction's bonus. An age's trials are drawn from its own, and none comes twice. */
  readonly list: readonly {
    readonly title: string;
    readonly worth: number;
    readonly trials: readonly TrialKind[];
  }[];
  readonly trialsEach: number;
  /** Glory for a trial. A tie shares it. */
  readonly prize: number;
  /** The lead that wins when the last age but one ends. */
  readonly decisiveLead: number;
}

export interface ArtRow {
  readonly title: string;
  readonly age: number;
  readonly cost: number;
  /** A unit's row says which art it needs. */
  readonly perks: readonly Perk[];
}

export interface DecreeRow {
  readonly title: string;
  /** What is done at once. The Oracle's art costs `share` of its price. */
  readonly deed?:
    | { readonly type: 'sacrifice' }
    | { readonly type: 'oracle'; readonly share: number }
    | { readonly type: 'harvest'; readonly times: number };
  /** For the rest of the turn. */
  readonly perks: readonly Perk[];
}

/** A hero's reward: a technique for lairs, and a perk for the map. */
export interface Gift {
  readonly technique: Technique;
  readonly perk: Perk;
}

export interface ForayRules {
  readonly cards: FightRules;
  readonly hardship: Hardship;
  /** For each hero and each level, the gifts of which one is chosen. */
  readonly gifts: Readonly<Record<HeroKind, readonly (readonly Gift[])[]>>;
}

export interface WildRow {
  readonly hp: number;
  readonly attack: number;
  readonly moves: number;
  /** For the last blow. */
  readonly glory: number;
}

export interface WildRules {
  readonly kinds: Readonly<Record<WildKind, WildRow>>;
  /** The gold that a raider takes from a city beside it, when it has nobody to strike. */
  readonly plunder: number;
  /** The glory that is shared by damage dealt to the Dragon. */
  readonly hoard: number;
}

export interface ConquestRules extends Ruleset {
  readonly ages?: AgeRules;
  readonly arts?: Readonly<Record<Art, ArtRow>>;
  /** The share that the side behind in glory saves on an art that the leader has. */
  readonly catchUp?: number;
  readonly decrees?: Readonly<Record<FactionKind, DecreeRow>>;
  /** What one arm's blows against another are multiplied by. */
  readonly counters?: Roster<Arm, Roster<Arm, number>>;
  /** Each soldier beyond this many costs more upkeep. */
  readonly overreach?: { readonly soldiers: number; readonly upkeep: number };
  /** With these, lairs are fought with the dice first. */
  readonly forays?: ForayRules;
  readonly wilds?: WildRules;
  /** The match keeps marches and self-working Workers. */
  readonly standingOrders?: true;
  /** Absent where the ages decide. */
  readonly gloryGoal?: Readonly<Record<MapSize, number>>;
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
  readonly glory: Readonly<Record<'city' | 'shrine' | 'fallenHero', number>> & { readonly kill?: number };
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
  /** The round in which the last pair of lairs opens, if not in the first. */
  readonly lateLairs?: number;
  /** How long a lair fight may go on in one turn, and what it adds to the turn's clock. */
  readonly fight: { readonly rounds: number; readonly seconds: number };
  /** Each undo is a step in the log, so a turn cannot have them without end. */
  readonly undosPerTurn: number;
  /** How far spectators trail a match under fog. */
  readonly delayRounds: number;
}
