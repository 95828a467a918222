import type { Amount, Measure, Strike } from './Effect.ts';
import type { Cause, FighterEvent } from './events.ts';
import type { Fighter, Who } from './Fight.ts';
import type { Condition } from './kinds.ts';

// What effects do to any fighter, in a Delve, a lair or a Duel. Each change gives the event that tells of it.

export type Mutable<T> = { -readonly [K in keyof T]: T[K] };

export const UNTOUCHED: Omit<Fighter, 'name' | 'hp' | 'maxHP'> = {
  guard: 0,
  lost: 0,
  open: 0,
  weak: 0,
  stunned: 0,
  burning: 0,
  poisoned: 0,
  barbed: 0,
};

const OPENED = 1.5;

/** All that an amount can be measured by. */
export interface Circumstances {
  readonly doer: Fighter;
  readonly target: Fighter;
  readonly pips: number;
  readonly spent: number;
}

function measureOf(measure: Measure, { doer, target, pips, spent }: Circumstances): number {
  switch (measure) {
    case 'die':
      return pips;
    case 'spent':
      return spent;
    case 'guard':
      return doer.guard;
    case 'ownWounds':
      return doer.maxHP - doer.hp;
    case 'wounds':
      return target.maxHP - target.hp;
    default:
      return target[measure];
  }
}

export function amountOf({ base, per, rate = 1 }: Amount, circumstances: Circumstances): number {
  return per ? base + Math.floor(rate * measureOf(per, circumstances)) : base;
}

/** What conditions make of a hero's blow. It is not yet rounded. */
export function weightOf(strike: Strike, amount: number, striker: Fighter, target: Fighter): number {
  const doubled = strike.doubledBy && target[strike.doubledBy] ? 2 : 1;
  return (amount * doubled * (target.open ? OPENED : 1)) / (striker.weak ? 2 : 1);
}

/** Takes `amount` from Guard, unless it `pierces`, and then from HP. */
export function wound<W extends Who>(
  fighter: Mutable<Fighter>,
  who: W,
  by: Cause,
  amount: number,
  pierces: boolean,
): FighterEvent<W> & { type: 'hurt' } {
  const blocked = pierces ? 0 : Math.min(fighter.guard, amount);
  const lost = Math.min(fighter.hp, amount - blocked);
  fighter.guard -= blocked;
  fighter.hp -= lost;
  fighter.lost += lost;
  return { type: 'hurt', who, by, lost, blocked, hp: fighter.hp, guard: fighter.guard };
}

export function raiseGuard<W extends Who>(
  fighter: Mutable<Fighter>,
  who: W,
  amount: number,
): FighterEvent<W> {
  fighter.guard += amount;
  return { type: 'guarded', who, amount, guard: fighter.guard };
}

/** There is no event if it already has `ceiling` HP. */
export function restore<W extends Who>(
  fighter: Mutable<Fighter>,
  who: W,
  most: number,
  ceiling: number,
): FighterEvent<W>[] {
  const amount = Math.min(most, ceiling - fighter.hp);
  if (amount <= 0) return [];
  fighter.hp += amount;
  return [{ type: 'regained', who, amount, hp: fighter.hp }];
}

export function isCountedInRounds(condition: Condition): boolean {
  return condition === 'open' || condition === 'weak' || condition === 'stunned';
}

/** Amounts of HP add up, and rounds do not. */
export function inflict<W extends Who>(
  fighter: Mutable<Fighter>,
  who: W,
  condition: Condition,
  amount: number,
): FighterEvent<W> {
  const total = isCountedInRounds(condition)
    ? Math.max(fighter[condition], amount)
    : fighter[condition] + amount;
  fighter[condition] = total;
  return { type: 'afflicted', who, condition, amount, total };
}

export function faded(rounds: number): number {
  return Math.max(0, rounds - 1);
}

/** What is left of a fire once it has burnt. */
export function burntDown(burning: number): number {
  return Math.floor(burning / 2);
}
