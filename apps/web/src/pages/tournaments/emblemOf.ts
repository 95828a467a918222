import type { Entrant } from '@lairlands/protocol';
import type { Tint } from '../../art/Tint.ts';

const HEROES = ['warrior', 'sorceress', 'paladin', 'thief'];

/** The hero who stands for an entrant in the hall. They pick afresh in every match. */
export function emblemOf({ number }: Entrant): { kind: string; tint: Tint } {
  const lap = Math.floor(number / HEROES.length);
  return { kind: HEROES[number % HEROES.length] ?? 'warrior', tint: (number + lap) % 2 ? 'red' : 'blue' };
}
