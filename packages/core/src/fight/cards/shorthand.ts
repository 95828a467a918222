import type { Amount, FighterEffect, Strike } from '../Effect.ts';
import type { Condition } from '../kinds.ts';
import { FACES } from '../loadout.ts';

type More = Omit<Amount, 'base'>;

export const ANY = FACES;
export const ODD: readonly number[] = [1, 3, 5];
export const EVEN: readonly number[] = [2, 4, 6];

export function upTo(most: number): number[] {
  return FACES.filter((face) => face <= most);
}

export function between(least: number, most: number): number[] {
  return FACES.filter((face) => face >= least && face <= most);
}

export function from(least: number): number[] {
  return FACES.filter((face) => face >= least);
}

export function strike(base: number, more?: Omit<Strike, 'type' | 'base'>): FighterEffect {
  return { type: 'strike', base, ...more };
}

export function guard(base: number, more?: More): FighterEffect {
  return { type: 'guard', base, ...more };
}

export function heal(base: number, more?: More): FighterEffect {
  return { type: 'heal', base, ...more };
}

export function pay(base: number, more?: More): FighterEffect {
  return { type: 'pay', base, ...more };
}

export function afflict(condition: Condition, base: number, more?: More): FighterEffect {
  return { type: 'afflict', condition, base, ...more };
}
