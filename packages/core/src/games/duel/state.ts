import type { HeroChoice } from '../../battle/Hero.ts';
import { type Deed, mends } from '../../battle/moves.ts';
import { type Fighter, type HeroKind, heroFrom, heroProfile } from '../../battle/roster.ts';
import type { RefusalCode } from '../../refusals.ts';
import type { Seat } from '../Game.ts';

export const BOUTS_TO_WIN = 2;
export const HEALS_PER_BOUT = 3;

export interface Duellist extends Fighter<HeroKind> {
  /** With the handicap. */
  readonly maxHP: number;
  /** Only for a hero whose skill heals. */
  readonly healsLeft?: number;
  readonly bouts: number;
}

export interface Duel {
  /** By seat. */
  readonly heroes: Readonly<Record<Seat, Duellist>>;
  readonly bout: number;
  /** Counted through all bouts. An extra turn is a turn of its own. */
  readonly turn: number;
  readonly active: Seat;
  readonly winner?: Seat;
}

export type DuelEvent =
  | Deed<Seat>
  | { readonly type: 'boutBegan'; readonly bout: number; readonly starter: Seat }
  | { readonly type: 'boutEnded'; readonly bout: number; readonly winner: Seat };

export function duellistAt({ heroes }: Duel, seat: Seat): Duellist {
  const duellist = heroes[seat];
  if (!duellist) throw new RangeError(`A Duel has no seat ${seat}.`);
  return duellist;
}

export function healsPerBout(kind: HeroKind): number | undefined {
  return mends(heroProfile(kind).skill) ? HEALS_PER_BOUT : undefined;
}

export function whyNotInDuel(duel: Duel, choice: HeroChoice): RefusalCode | undefined {
  if (duel.winner !== undefined) return 'matchOver';
  if (choice === 'attack') return undefined;
  const duellist = duellistAt(duel, duel.active);
  if (duellist.healsLeft === 0) return 'noHealsLeft';
  return heroFrom(duellist).canUseSkill() ? undefined : 'tooWeak';
}
