import type { FightEvent } from '../../fight/events.ts';
import type { Adventurer, Fight, Spend } from '../../fight/Fight.ts';
import type { ActionId, FoeKind, Relic, Technique } from '../../fight/kinds.ts';
import type { Ruled } from '../Ruleset.ts';

export const ROOM_KINDS = ['fight', 'hard', 'camp', 'trader', 'shrine', 'boss'] as const;
export const BARGAINS = ['bloodPact', 'gildedIdol', 'tithe', 'ironOath', 'gravePrice', 'offering'] as const;

export type RoomKind = (typeof ROOM_KINDS)[number];
export type Bargain = (typeof BARGAINS)[number];

export interface Room {
  readonly kind: RoomKind;
  readonly foes: readonly FoeKind[];
  /** The lanes of the next row that it leads to. */
  readonly doors: readonly number[];
}

export type Offer = Readonly<
  (
    | { type: 'technique'; technique: Technique }
    | { type: 'relic'; relic: Relic }
    | { type: 'heal'; amount: number }
    | { type: 'sharpen' }
    | { type: 'bargain'; bargain: Bargain; relic?: Relic }
  ) & { price?: number; taken?: true }
>;

export interface FightStage {
  readonly type: 'fight';
  readonly fight: Fight;
  /** The fight as it stood after the last roll, which is as far back as undo goes. */
  readonly rolled: Fight;
  /** In the whole fight. */
  readonly undos: number;
}

/** A `hoard` of relics follows a hard fight or a boss, and the `spoils` follow any fight. */
export interface OfferStage {
  readonly type: 'hoard' | 'spoils' | 'camp' | 'trader' | 'shrine';
  readonly offers: readonly Offer[];
  /** How many more may be taken. */
  readonly picks: number;
}

export type Stage = { readonly type: 'doors' } | FightStage | OfferStage;

/** A room that was entered. Its HP and rounds are filled in when it is left. */
export interface Visit {
  readonly kind: RoomKind;
  readonly lane: number;
  readonly foes: readonly FoeKind[];
  readonly lost: number;
  readonly rounds: number;
}

/** One hero's way through the dungeon. It holds nothing that lies in the future but the floor's map. */
export interface Run extends Ruled {
  readonly depth: number;
  /** During a fight, the fight's own hero is the current one. */
  readonly hero: Adventurer;
  readonly gold: number;
  /** From 0. */
  readonly floor: number;
  /** The floor's rooms, by row and lane. */
  readonly map: readonly (readonly Room[])[];
  /** Every room so far, on all floors. */
  readonly visits: readonly Visit[];
  readonly stage: Stage;
  /** All kinds of monster that were faced, those called into a fight too. */
  readonly met: readonly FoeKind[];
  /** All relics that were offered. */
  readonly seen: readonly Relic[];
  readonly turn: number;
  readonly hinted?: true;
  readonly result?: 'won' | 'lost' | 'fled';
}

/** A run as it is saved. */
export interface TrueRun extends Run {
  /** The seed of a dungeon that many share, which no view holds. */
  readonly sharedSeed?: string;
}

export type DelveOrder = Readonly<
  | { type: 'enter'; lane: number }
  | ({ type: 'spend' } & Spend)
  /** `action` is the one to sharpen, or the technique to forget. */
  | { type: 'take'; offer: number; action?: ActionId }
  | { type: 'endRound' | 'undo' | 'leave' | 'hint' | 'giveUp' }
>;

export type RunEvent = Readonly<
  /** `healed` is the HP that the stairs gave back. */
  | { type: 'descended'; floor: number; hp: number; maxHP: number; healed: number }
  | { type: 'entered'; kind: RoomKind; lane: number }
  | { type: 'looted'; gold: number }
  | { type: 'offered'; offers: readonly Offer[] }
  | { type: 'took'; offer: Offer; action?: ActionId }
  | ({ type: 'tookBack' } & Spend)
  | { type: 'walkedOn' | 'hinted' }
>;

export type DelveEvent = FightEvent | RunEvent;

export interface RunStep {
  readonly run: TrueRun;
  readonly events: readonly DelveEvent[];
}
