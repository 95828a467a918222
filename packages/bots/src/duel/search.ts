import type { Seat } from '@lairlands/core';
import {
  foreseeTake,
  isSettled,
  legalTakes,
  type PoolDuel,
  type PoolDuelRules,
  poolDuelRulesOf,
  type Take,
} from '@lairlands/core/duel/pool';
import { edgeOf } from './edge.ts';

export interface WeighedTake {
  readonly take: Take;
  /** How far its taker is ahead, in HP, at the end of the best line after it. */
  readonly edge: number;
}

interface Line extends WeighedTake {
  readonly duel: PoolDuel;
}

/** How many more positions may be looked at. Several searches can share one. */
export interface Budget {
  left: number;
}

interface Search {
  readonly rules: PoolDuelRules;
  readonly seat: Seat;
  readonly budget: Budget;
}

/** No pool needs more than a part of this, but the bound must not depend on the cards. */
const MOST_WORK = 200_000;

/** The likeliest takes come first, so that the rest can be cut short. */
function linesFrom(search: Search, duel: PoolDuel): Line[] {
  const { rules, seat } = search;
  const lines = legalTakes(rules, duel).map((take): Line => {
    const after = foreseeTake(rules, duel, take).duel;
    return { take, duel: after, edge: edgeOf(rules, after, seat) };
  });
  search.budget.left -= lines.length;
  return lines.sort((a, b) => (duel.active === seat ? b.edge - a.edge : a.edge - b.edge));
}

/** Minimax with alpha-beta pruning. */
function follow(search: Search, { duel, edge }: Line, depth: number, least: number, most: number): number {
  if (depth === 0 || isSettled(search.rules, duel) || search.budget.left <= 0) return edge;
  const own = duel.active === search.seat;
  let [low, high] = [least, most];
  for (const line of linesFrom(search, duel)) {
    const value = follow(search, line, depth - 1, low, high);
    if (own) low = Math.max(low, value);
    else high = Math.min(high, value);
    if (low >= high) break;
  }
  return own ? low : high;
}

function searchOf(duel: PoolDuel, budget: Budget = { left: MOST_WORK }): Search {
  return { rules: poolDuelRulesOf(duel), seat: duel.active, budget };
}

/** Every legal take, best first, looking `depth` takes ahead with this one, and never past the pool. */
export function weighTakes(duel: PoolDuel, depth = Infinity, budget?: Budget): WeighedTake[] {
  const search = searchOf(duel, budget);
  return linesFrom(search, duel)
    .map((line) => ({ take: line.take, edge: follow(search, line, depth - 1, -Infinity, Infinity) }))
    .sort((a, b) => b.edge - a.edge);
}

/** The first of `weighTakes`, found with less work. */
export function bestTake(duel: PoolDuel, depth = Infinity, budget?: Budget): WeighedTake {
  const search = searchOf(duel, budget);
  let best: WeighedTake | undefined;
  for (const line of linesFrom(search, duel)) {
    const edge = follow(search, line, depth - 1, best?.edge ?? -Infinity, Infinity);
    if (!best || edge > best.edge) best = { take: line.take, edge };
  }
  if (!best) throw new Error('There is no die to take.');
  return best;
}
