import { heroAt, type PoolDuel, type PoolDuellist } from '@lairlands/core/duel/pool';

/** What Open or Weak costs over one take, and a stun, in HP. */
const HAMPERED = 30;
const STUN = 15;
/** About what a take deals. */
const BLOW = 80;

export function leadIn(duel: PoolDuel, measure: (hero: PoolDuellist) => number): number {
  return measure(heroAt(duel, 0)) - measure(heroAt(duel, 1));
}

/** The HP that a hero's conditions are still likely to cost it. */
export function burdenOf(duel: PoolDuel, hero: PoolDuellist): number {
  const takes = Math.max(1, Math.min(heroAt(duel, 0).hp, heroAt(duel, 1).hp) / BLOW);
  const hampered = Math.min(hero.open, takes) + Math.min(hero.weak, takes);
  const fire = 2 * hero.burning * (1 - 0.5 ** takes);
  return hampered * HAMPERED + hero.stunned * STUN + fire + hero.poisoned * takes;
}

/** Seat 0's lead in HP and Guard, less what conditions will cost. */
export function leadOf(duel: PoolDuel): number {
  return leadIn(duel, (hero) => hero.hp + hero.guard - burdenOf(duel, hero));
}
