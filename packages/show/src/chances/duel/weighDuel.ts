import type { Seat } from '@lairlands/core';
import { heroAt, type PoolDuel, type PoolDuellist, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { UNTOUCHED } from '@lairlands/core/fight';
import { chanceOf, sum, type Weights, weigh } from '../model.ts';
import type { Outlook, Reason } from '../Outlook.ts';
import { readBout } from './readBout.ts';

/** The draft that follows if a seat wins this bout, without the techniques that chance lays out. */
function afterBout(duel: PoolDuel, winner: Seat): PoolDuel {
  const rested = (seat: Seat): PoolDuellist => {
    const hero = heroAt(duel, seat);
    return { ...hero, ...UNTOUCHED, hp: hero.maxHP, bouts: hero.bouts + Number(seat === winner) };
  };
  return { ...duel, heroes: { 0: rested(0), 1: rested(1) }, pool: 0, opener: 1 - winner };
}

/** Turns the reasons of the present bout into seat 0's chance of the Duel. */
function stakesOf(weights: Weights, duel: PoolDuel): (reasons: readonly Reason[]) => number {
  const chanceIf = (winner: Seat): number => {
    const next = afterBout(duel, winner);
    if (heroAt(next, winner).bouts === poolDuelRulesOf(duel).boutsToWin) return Number(winner === 0);
    return stakesOf(weights, next)(weigh(weights, readBout(next)));
  };
  const [won, lost] = [chanceIf(0), chanceIf(1)];
  return (reasons) => lost + (won - lost) * chanceOf(reasons);
}

function logOddsOf(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** The model knows only bouts. A Duel's chance follows from this one's and the next ones', so it never leaps between. */
export function weighDuel(weights: Weights, duel: PoolDuel): Outlook {
  const all = weigh(weights, readBout(duel));
  const score = all.filter(({ factor }) => factor === 'bouts');
  const others = all.filter(({ factor }) => factor !== 'bouts');
  const chanceFrom = stakesOf(weights, duel);
  const chance = chanceFrom(all);
  const byScore = logOddsOf(chanceFrom(score));
  const isLevel = heroAt(duel, 0).bouts === heroAt(duel, 1).bouts;
  // What the score does not explain is shared out among the rest.
  const inBout = sum(others, ({ pull }) => pull);
  const scale = Math.abs(inBout) < 1e-9 ? 1 : (logOddsOf(chance) - byScore) / inBout;
  return {
    chance,
    reasons: [
      ...score.map((reason) => ({ ...reason, pull: isLevel ? 0 : byScore })),
      ...others.map((reason) => ({ ...reason, pull: reason.pull * scale })),
    ],
  };
}
