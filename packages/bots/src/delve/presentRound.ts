import type { Fight } from '@lairlands/core/fight';
import { DEATH, RELIC } from './searchRound.ts';

// In the hero's HP. They are the best of those that were tried.
const MONSTER_HP = 0.18;
const MONSTER = 10;

/** Judges by the round alone: the HP that each side has left, and how many monsters stand. */
export function presentRound({ hero, foes, result }: Fight): number {
  const left = foes.reduce((sum, { hp }) => sum + (hp > 0 ? MONSTER_HP * hp + MONSTER : 0), 0);
  return (result === 'lost' ? DEATH : hero.hp + RELIC * hero.kit.relics.length) - left;
}
