import type { HeroChoice } from '../../battle/Hero.ts';
import { type Deed, mends } from '../../battle/moves.ts';
import { type Fighter, type HeroKind, heroFrom, heroProfile } from '../../battle/roster.ts';
import type { RefusalCode } from '../../refusals.ts';
import type { Seat } from '../Game.ts';
import type { Ruled } from '../Ruleset.ts';
import { duelRulesOf } from './rulesets.ts';

export interface Duellist extends Fighter<HeroKind> {
  /** With the handicap. */
  readonly maxHP: number;
  /** Only for a hero whose skill heals. */
  readonly healsLeft?: number;
  readonly bouts: number;
}

export interface Duel extends Ruled {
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

export function healsPerBout(kind: HeroKind, ruled: Ruled): number | undefined {
  return mends(heroProfile(kind).skill) ? duelRulesOf(ruled).healsPerBout : undefined;
}

export function whyNotInDuel(duel: Duel, choice: HeroChoice): RefusalCode | undefined {
  if (duel.winner !== undefined) return 'matchOver';
  if (choice === 'attack') return undefined;
  const duellist = duellistAt(duel, duel.active);
  if (duellist.healsLeft === 0) return 'noHealsLeft';
  return heroFrom(duellist).canUseSkill() ? undefined : 'tooWeak';
}
