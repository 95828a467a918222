import type { Seat } from '@lairlands/core';
import {
  boutWinner,
  heroAt,
  type PoolDuel,
  type PoolDuellist,
  type PoolDuelRules,
} from '@lairlands/core/duel/pool';

/** More than any lead in HP. */
const WON = 10_000;

/** About what a take deals. */
const BLOW = 80;
/** What the first choice of a pool is worth, in HP. */
const OPENING = 15;
const STUN = 15;
/** Fitted to how Warlord mirrors went on from the end of a pool. */
const SPREAD = 3;
const BANKED_DIE = 35;

/** Its HP and Guard, less what its conditions are still likely to cost it over this many takes. */
function staying(hero: PoolDuellist, takes: number, diceLeft: number): number {
  const { hp, guard, open, weak, stunned, burning, poisoned, barbed } = hero;
  const hampered = (Math.min(open, takes) + Math.min(weak, takes)) * 0.42 * BLOW + stunned * STUN;
  const fire = burning * 2 * (1 - 0.5 ** takes);
  return hp + 0.95 * guard - hampered - fire - poisoned * takes + 0.35 * barbed * diceLeft;
}

/** How far a seat is ahead in this bout, in HP, with no look at what the dice left could do. */
export function edgeOf(rules: PoolDuelRules, duel: PoolDuel, seat: Seat): number {
  const [own, rival] = [heroAt(duel, seat), heroAt(duel, 1 - seat)];
  const winner = boutWinner(rules, duel);
  // The sooner the better, and a loser does best to leave the least.
  if (winner !== undefined) return (winner === seat ? WON : -WON) + own.hp - rival.hp;
  const takes = Math.min(own.hp + own.guard, rival.hp + rival.guard) / BLOW;
  const { length } = duel.dice;
  const next = length > 0 ? duel.active : 1 - duel.opener;
  const opensNext = duel.opener === seat ? -1 : 1;
  // Whoever has an odd die to come is a take ahead. The nearer the end, the more it matters who strikes first.
  const tempo = (length % 2) * BLOW + (length > 0 ? 0 : OPENING + 40 / (1 + takes));
  return (
    staying(own, takes, length) -
    staying(rival, takes, length) +
    (next === seat ? tempo : -tempo) +
    opensNext * BANKED_DIE * duel.banked.length
  );
}

/** What an edge at the end of a pool comes to as a chance of the bout. A lead counts for more when less is left. */
export function boutChanceOf(edge: number, duel: PoolDuel): number {
  const left = heroAt(duel, 0).hp + heroAt(duel, 1).hp;
  return 1 / (1 + Math.exp(-edge / (SPREAD * Math.sqrt(left))));
}
