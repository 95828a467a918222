import type { Fight } from '@lairlands/core/fight';

export const K = {
  w: 0.3,
  kill: 8,
  share: 0.15,
  cover: 0.25,
  bd: 0,
  ba: 0,
  bt: 0,
  crowd: 10,
  die: 0.7,
  dead: 10,
  rate: 0.72,
  lag: 0.35,
  tempo: 2,
  fear: 40,
  calm: 20,
  rest: 0.12,
  heal: 0.7,
  width: 24,
  growth: 0.05,
};

/** Below any position in which the hero lives. */
export const DEATH = -1000;

/** Looks no further than the round: the HP that each side has left, and how many monsters stand. */
export function presentRound({ hero, foes, result }: Fight): number {
  const left = foes.reduce((sum, { hp }) => sum + (hp > 0 ? K.w * hp + K.kill : 0), 0);
  return (result === 'lost' ? DEATH : hero.hp) - left + 60 * hero.kit.relics.length;
}
