import type { Seat } from '@lairlands/core';
import {
  boutWinner,
  heroAt,
  isDrafting,
  nextOpener,
  type PoolDuel,
  type PoolDuellist,
  poolDuelRulesOf,
} from '@lairlands/core/duel/pool';
import { CONDITIONS } from '@lairlands/core/fight';
import { type Reading, sum, type Term } from '../model.ts';
import { playOutPool } from './playOutPool.ts';
import { burdenOf, leadIn, leadOf } from './standing.ts';

export type DuelFactor = 'bouts' | 'health' | 'guard' | 'conditions' | 'pool' | 'finish' | 'opening';

/** Leads are counted in this many HP. */
const UNIT = 100;

function signOf(seat: Seat | undefined): number {
  return seat === undefined ? 0 : 1 - 2 * seat;
}

/** A bit for each of `CONDITIONS` that harms the hero. */
function ailmentsOf(hero: PoolDuellist): number {
  return sum(CONDITIONS, (condition, bit) => (condition !== 'barbed' && hero[condition] ? 1 << bit : 0));
}

/** What the dice that are left can do. Where they can end the bout, that is the reason given. */
function poolTerms(duel: PoolDuel): Term<DuelFactor>[] {
  if (isDrafting(duel)) return [{ factor: 'opening', value: signOf(duel.opener), amounts: [] }];
  const rules = poolDuelRulesOf(duel);
  const end = playOutPool(rules, duel);
  const winner = boutWinner(rules, end);
  const gain = (leadOf(end) - leadOf(duel)) / UNIT;
  const amounts = [duel.dice.length, duel.dice.length];
  if (winner === undefined)
    return [
      { factor: 'pool', value: gain, amounts },
      { factor: 'opening', value: signOf(nextOpener(duel)), amounts: [] },
    ];
  return [
    { factor: 'pool', value: gain, amounts },
    // The more takes it needs, the more can go wrong.
    { factor: 'finish', value: signOf(winner) / (end.turn - duel.turn), amounts },
  ];
}

/** Bears on who wins the present bout. */
export function readBout(duel: PoolDuel): Reading<DuelFactor> {
  const heroes = [heroAt(duel, 0), heroAt(duel, 1)];
  const fullHP = sum(heroes, ({ maxHP }) => maxHP) / heroes.length;
  const owed = isDrafting(duel) ? poolDuelRulesOf(duel).secondGuard : 0;
  const guards = heroes.map(({ guard }, seat) => guard + (seat === duel.opener ? 0 : owed));
  return {
    lateness: 1 - sum(heroes, ({ hp, maxHP }) => hp / maxHP) / heroes.length,
    terms: [
      {
        factor: 'bouts',
        value: leadIn(duel, ({ bouts }) => bouts),
        amounts: heroes.map(({ bouts }) => bouts),
      },
      {
        factor: 'health',
        // By shares, since a hero with fewer HP has other strengths.
        value: (leadIn(duel, ({ hp, maxHP }) => hp / maxHP) * fullHP) / UNIT,
        amounts: [...heroes.map(({ hp }) => hp), ...heroes.map(({ maxHP }) => maxHP)],
      },
      {
        factor: 'guard',
        value: sum(guards, (guard, seat) => guard * signOf(seat)) / UNIT,
        amounts: [...guards, owed, owed],
      },
      {
        factor: 'conditions',
        value: -leadIn(duel, (hero) => burdenOf(duel, hero)) / UNIT,
        amounts: heroes.map(ailmentsOf),
      },
      ...poolTerms(duel),
    ],
  };
}
