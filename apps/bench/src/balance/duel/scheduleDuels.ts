import { HABITS } from '@lairlands/bots/duel';
import { keysOf } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import type { Settings } from '../settings.ts';
import type { Meeting, PlayerName } from './playDuel.ts';

export const HABIT_NAMES = keysOf(HABITS);

const HERO_PAIRS = HERO_KINDS.flatMap((one) => HERO_KINDS.map((other) => [one, other] as const));
const RIVALS: readonly (readonly [PlayerName, PlayerName])[] = [
  ['warlord', 'knight'],
  ['knight', 'squire'],
  ...HABIT_NAMES.map((habit) => ['warlord', habit] as const),
  ['hitHardest', 'squire'],
];

/** Every Duel has a seed of its own. Players take each seat and each pair of heroes in turn. */
export function scheduleDuels({ matches, seed }: Pick<Settings, 'matches' | 'seed'>): Meeting[] {
  const meetings = (a: PlayerName, b: PlayerName, count: number): Meeting[] =>
    Array.from({ length: count }, (_, index) => ({
      seed: `${seed}/${a}/${b}/${index}`,
      players: index % 2 === 0 ? [a, b] : [b, a],
      heroes: HERO_PAIRS[Math.floor(index / 2) % HERO_PAIRS.length] ?? ['warrior', 'warrior'],
    }));
  return [
    ...RIVALS.flatMap(([a, b]) => meetings(a, b, Math.ceil(matches / 4))),
    ...meetings('warlord', 'warlord', matches),
  ];
}
