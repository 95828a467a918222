import type { Seat } from '@lairlands/core';
import { foreseeTake, isSettled, type PoolDuel, poolDuelRulesOf, type Take } from '@lairlands/core/duel/pool';
import { boutChanceOf } from './edge.ts';
import { type Budget, bestTake, weighTakes } from './search.ts';

export interface MadeTake {
  /** The position before it. */
  readonly duel: PoolDuel;
  readonly take: Take;
}

/** A take with the Warlord's answers to it, for both players, until the pool is empty or the bout is over. */
export interface Sequel {
  readonly takes: readonly (Take & { readonly who: Seat })[];
  readonly end: PoolDuel;
  /** The taker's estimated chance of the bout there. */
  readonly chance: number;
}

export interface Slip {
  /** Its place among the takes that were given. */
  readonly index: number;
  readonly played: Sequel;
  readonly better: Sequel;
}

/** In positions looked at. A usual Duel takes a twentieth of it, and one that both players stall under half. */
const EFFORT = 1_000_000;
const MOST_SLIPS = 3;
/** Less than this much of the bout's chance is within the error of the estimate. */
const LEAST_COST = 0.04;

function sequelOf(duel: PoolDuel, first: Take, edge: number, budget: Budget): Sequel {
  const rules = poolDuelRulesOf(duel);
  const takes = [{ ...first, who: duel.active }];
  let end = foreseeTake(rules, duel, first).duel;
  while (!isSettled(rules, end)) {
    const { take } = bestTake(end, Infinity, budget);
    takes.push({ ...take, who: end.active });
    end = foreseeTake(rules, end, take).duel;
  }
  return { takes, end, chance: boutChanceOf(edge, end) };
}

function costOf({ played, better }: Slip): number {
  return better.chance - played.chance;
}

function slipIn({ duel, take }: MadeTake, index: number, budget: Budget): Slip | undefined {
  const weighed = weighTakes(duel, Infinity, budget);
  const [best] = weighed;
  const own = weighed.find((each) => each.take.die === take.die && each.take.action === take.action);
  if (!best || !own || own.edge === best.edge) return undefined;
  return {
    index,
    played: sequelOf(duel, own.take, own.edge, budget),
    better: sequelOf(duel, best.take, best.edge, budget),
  };
}

/**
 * The takes of one seat that cost most, dearest first. So that a made-up Duel ends, it stops once its `effort` is
 * spent. It judges first the takes with the fewest dice left, which are the quickest.
 */
export function reviewDuel(made: readonly MadeTake[], seat: Seat, effort = EFFORT): Slip[] {
  const budget = { left: effort };
  const own = [...made.entries()]
    .filter(([, { duel }]) => duel.active === seat)
    .sort(([, a], [, b]) => a.duel.dice.length - b.duel.dice.length);
  const slips: Slip[] = [];
  for (const [index, take] of own) {
    const slip = slipIn(take, index, budget);
    // A search that was cut short proves nothing.
    if (budget.left <= 0) break;
    if (slip && costOf(slip) >= LEAST_COST) slips.push(slip);
  }
  return slips.sort((a, b) => costOf(b) - costOf(a) || a.index - b.index).slice(0, MOST_SLIPS);
}
