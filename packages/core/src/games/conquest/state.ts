import type { Battle } from '../../battle/battle.ts';
import type { Fighter, HeroKind, MonsterKind } from '../../battle/roster.ts';
import type { Fight as DiceFight } from '../../fight/Fight.ts';
import type { Technique } from '../../fight/kinds.ts';
import type { Outcome, Seat } from '../Game.ts';
import type { Ruled } from '../Ruleset.ts';
import type { Art, GlorySource, TrialKind } from './kinds.ts';
import type { Coord } from './map/coords.ts';
import type { TerrainRows } from './map/terrain.ts';

export const SIDES = ['blue', 'red'] as const;
export const MAP_SIZES = [11, 13, 17] as const;
export const ALL_FACTIONS = ['aztecs', 'barbarians', 'greeks', 'romans', 'sumerians'] as const;
export const ALL_RECRUITS = [
  ...['warrior', 'archer', 'worker', 'settler', 'spearman', 'rider', 'catapult'],
  ...['jaguar', 'reaver', 'hoplite', 'legionary', 'warCart'],
] as const;

export type Side = (typeof SIDES)[number];
export type MapSize = (typeof MAP_SIZES)[number];
export type FactionKind = (typeof ALL_FACTIONS)[number];
export type RecruitKind = (typeof ALL_RECRUITS)[number];
export type UnitKind = RecruitKind | 'hero';
/** The side's initial and a serial number: `b3`. */
export type UnitId = string;

export interface Spoils {
  readonly gold: number;
  readonly glory: number;
}

export interface UnitState {
  readonly id: UnitId;
  readonly side: Side;
  readonly kind: UnitKind;
  readonly at: Coord;
  readonly hp: number;
  readonly arrows?: number;
  readonly jobs?: number;
  /** How far its turn has got. Absent until its first order; `again` may move and act but won't rest. */
  readonly orders?: 'moved' | 'done' | 'again';
}

export interface City {
  readonly owner: Side;
  readonly name: string;
  /** It has recruited this turn, or was only just founded or taken. */
  readonly busy?: true;
}

export interface Lair {
  readonly monster: Fighter<MonsterKind>;
  /** The first round in which it can be fought. */
  readonly opens: number;
  /** Where its monster's pattern stands, once a fight with dice has been broken off. */
  readonly step?: number;
}

export type WildKind = MonsterKind | 'dragon';

/** A raider or the Dragon. It has a tile to itself, and both sides see it, even through fog. */
export interface Wild {
  readonly kind: WildKind;
  readonly hp: number;
  /** Where it goes when this round ends, if that tile is then empty. */
  readonly to: Coord;
  /** The damage that each side has done to it. */
  readonly wounds: Readonly<Record<Side, number>>;
}

/** A trial with each side's score, which is public even under fog. */
export interface Trial extends Readonly<Record<Side, number>> {
  readonly kind: TrialKind;
}

/** What a unit goes on doing, turn after turn. */
export type Duty =
  /** A `fresh` march has just been ordered, so its first leg does not stop for danger. */
  { readonly type: 'march'; readonly to: Coord; readonly fresh?: boolean } | { readonly type: 'work' };

export type DutyEnd = 'arrived' | 'danger' | 'blocked' | 'noWork';

/** A side's standing orders. One that has ended says why until that side's next turn ends. */
export type Duties = Readonly<Record<UnitId, Duty | { readonly type: 'ended'; readonly why: DutyEnd }>>;

export interface SideState extends Spoils {
  readonly faction: FactionKind;
  readonly hero: { readonly kind: HeroKind; readonly name: string };
  /** The first round in which the hero's map skill can be used. */
  readonly skillReady: number;
  /** The round in which a fallen hero comes back. */
  readonly heroReturns?: number;
  readonly capital: Coord;
  /** How many enemy turns in a row have begun with this capital occupied. */
  readonly siege: number;
  readonly unitsRaised: number;
  readonly arts?: readonly Art[];
  /** The last round in which it paid the usual price for an art. */
  readonly studied?: number;
  /** Absent while this age's decree is still to give. It is in `force` for the rest of the turn in which it is given. */
  readonly decree?: 'force' | 'spent';
  /** How many lairs its hero has cleared. */
  readonly level?: number;
  /** The rewards that it has chosen for those. */
  readonly gifts?: readonly Technique[];
  /** Where its glory has come from. */
  readonly renown?: Readonly<Partial<Record<GlorySource, number>>>;
}

export type Tally = Readonly<Record<'glory' | 'income' | 'army', number>>;

export interface Fight {
  readonly lair: Coord;
  readonly hero: UnitId;
  readonly battle: Battle;
}

/** A lair fight with the dice first. */
export interface Foray {
  readonly lair: Coord;
  readonly hero: UnitId;
  readonly fight: DiceFight;
}

/** A position: the whole of it, or what one viewer knows. The rules run on either. */
export interface Conquest extends Ruled {
  readonly terrain: TerrainRows;
  /** Absent where the ages decide. */
  readonly gloryGoal?: number;
  readonly round: number;
  readonly starter: Side;
  readonly active: Side;
  readonly sides: Readonly<Record<Side, SideState>>;
  readonly units: Readonly<Record<UnitId, UnitState>>;
  /** For each tile with units, their ids in order of arrival. */
  readonly stacks: Readonly<Record<Coord, readonly UnitId[]>>;
  readonly cities: Readonly<Record<Coord, City>>;
  readonly improved: Readonly<Record<Coord, true>>;
  readonly lairs: Readonly<Record<Coord, Lair>>;
  readonly shrines: Readonly<Record<Coord, Side>>;
  readonly fight?: Fight;
  readonly foray?: Foray;
  readonly wilds?: Readonly<Record<Coord, Wild>>;
  /** By age, from 1. They are drawn an age ahead. */
  readonly trials?: Readonly<Record<number, readonly Trial[]>>;
  /** In a player's view, and only their own. */
  readonly duties?: Duties;
  readonly outcome?: Outcome;
  /** By round, how the sides stood at its end. */
  readonly tallies?: Readonly<Record<number, Readonly<Record<Side, Tally>>>>;
  /** In a view through fog: whose it is. The enemy's gold and skill wait are then unknown, and read 0. */
  readonly seenBy?: Side;
  /** In the view of the side on turn. */
  readonly canUndo?: true;
}

/** The tiles as a side last saw them, and the ids that it knows the enemies in sight by. */
export interface Memory extends Pick<Conquest, 'cities' | 'improved' | 'lairs' | 'shrines'> {
  readonly aliases: Readonly<Record<UnitId, UnitId>>;
  readonly sightings: number;
}

export interface Reversal {
  /** The patch that takes the order back. It is text because a patch holds nulls. */
  readonly patch: string;
  /** Whether the enemy was told of the order, and so is told of its undoing. */
  readonly seen: boolean;
}

/** The true position, with what no viewer is sent. */
export interface World extends Conquest {
  readonly fog?: Readonly<Record<Side, Memory>>;
  readonly standing?: Readonly<Partial<Record<Side, Duties>>>;
  /** How many standing orders have been given this turn. */
  readonly standingGiven?: number;
  readonly undo?: {
    /** By depth, the orders that can be taken back. */
    readonly orders: Readonly<Record<string, Reversal>>;
    readonly used: number;
  };
}

export function enemyOf(side: Side): Side {
  return side === 'blue' ? 'red' : 'blue';
}

export function seatOf(side: Side): Seat {
  return SIDES.indexOf(side);
}

export function sideOf(seat: Seat): Side {
  return seat === 0 ? 'blue' : 'red';
}
