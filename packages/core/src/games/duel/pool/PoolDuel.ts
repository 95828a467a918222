import type { HeroKind } from '../../../battle/roster.ts';
import type { FighterEvent } from '../../../fight/events.ts';
import type { Fighter } from '../../../fight/Fight.ts';
import type { ActionId, Technique } from '../../../fight/kinds.ts';
import { sure } from '../../../records.ts';
import type { Seat } from '../../Game.ts';

/** A die of the pool, by its face, and what it is spent on. */
export interface Take {
  readonly die: number;
  readonly action: ActionId;
}

/** Its Open, Weak and Stunned are counted in takes, and `lost` over the bout. */
export interface PoolDuellist extends Fighter {
  readonly kind: HeroKind;
  /** Kept from bout to bout. */
  readonly techniques: readonly Technique[];
  /** Its takes from this pool. */
  readonly spent: readonly Take[];
  readonly bouts: number;
}

/** A Duel of the second edition. Nothing in it is hidden. */
export interface PoolDuel {
  readonly rules: number;
  /** By seat. */
  readonly heroes: Readonly<Record<Seat, PoolDuellist>>;
  readonly bout: number;
  /** The techniques that are laid out. There are none once the bout's first pool is rolled. */
  readonly offer: readonly Technique[];
  /** The number of the pool in its bout. It is 0 in the draft. */
  readonly pool: number;
  /** The faces that are left, lowest first. */
  readonly dice: readonly number[];
  /** Dice that join the next pool with their faces set. */
  readonly banked: readonly number[];
  /** Who had the first choice of this pool, or of this draft. */
  readonly opener: Seat;
  /** Each draft and each take is a turn. */
  readonly turn: number;
  readonly active: Seat;
  readonly winner?: Seat;
}

export type PoolDuelOrder = Readonly<{ type: 'draft'; technique: Technique } | ({ type: 'take' } & Take)>;

/** `who`, and a `by` that is a number, are seats. */
export type PoolDuelEvent = Readonly<
  | { type: 'draftBegan'; bout: number; opener: Seat; offer: readonly Technique[] }
  | { type: 'drafted'; who: Seat; technique: Technique }
  | { type: 'poolRolled'; pool: number; opener: Seat; dice: readonly number[] }
  | ({ type: 'taken'; who: Seat } & Take)
  | FighterEvent<Seat>
  | { type: 'diceChanged'; dice: readonly number[] }
  | { type: 'banked'; face: number }
  | { type: 'takesAgain' | 'fell'; who: Seat }
  | { type: 'lastPoolEnded' }
  | { type: 'boutEnded'; bout: number; winner: Seat }
>;

export interface PoolDuelStep {
  readonly duel: PoolDuel;
  readonly events: readonly PoolDuelEvent[];
}

export function heroAt({ heroes }: PoolDuel, seat: Seat): PoolDuellist {
  return sure(heroes[seat], 'a duellist');
}

export function withHero(duel: PoolDuel, seat: Seat, change: Partial<PoolDuellist>): PoolDuel {
  return { ...duel, heroes: { ...duel.heroes, [seat]: { ...heroAt(duel, seat), ...change } } };
}

export function isDrafting({ pool }: PoolDuel): boolean {
  return pool === 0;
}
