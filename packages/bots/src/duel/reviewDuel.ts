import type { Seat } from '@lairlands/core';
import { foreseeTake, type PoolDuel, poolDuelRulesOf, type Take } from '@lairlands/core/duel/pool';
import { boutChanceOf, isSettled } from './edge.ts';
import { bestTake, weighTakes } from './search.ts';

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

const MOST_SLIPS = 3;
/** Less than this much of the bout's chance is within the error of the estimate. */
const LEAST_COST = 0.04;

function sequelOf(duel: PoolDuel, first: Take, edge: number): Sequel {
  const rules = poolDuelRulesOf(duel);
  const takes = [{ ...first, who: duel.active }];
  let end = foreseeTake(rules, duel, first).duel;
  while (!isSettled(rules, end)) {
    const { take } = bestTake(end);
    takes.push({ ...take, who: end.active });
    end = foreseeTake(rules, end, take).duel;
  }
  return { takes, end, chance: boutChanceOf(edge, end) };
}

function costOf({ played, better }: Slip): number {
  return better.chance - played.chance;
}

/** The takes of one seat that cost most, dearest first. */
export function reviewDuel(made: readonly MadeTake[], seat: Seat): Slip[] {
  const slips = made.flatMap(({ duel, take }, index): Slip[] => {
    if (duel.active !== seat) return [];
    const weighed = weighTakes(duel);
    const [best] = weighed;
    const own = weighed.find((each) => each.take.die === take.die && each.take.action === take.action);
    if (!best || !own || own.edge === best.edge) return [];
    return [
      { index, played: sequelOf(duel, own.take, own.edge), better: sequelOf(duel, best.take, best.edge) },
    ];
  });
  return slips
    .filter((slip) => costOf(slip) >= LEAST_COST)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, MOST_SLIPS);
}
