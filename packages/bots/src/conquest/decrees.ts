import { type Art, type Order, type UnitState, whyNot } from '@lairlands/core/conquest';
import { roundsLeftInAge } from '@lairlands/core/conquest/ages';
import { decreeOf, priceOfArt } from '@lairlands/core/conquest/arts';
import { stepsBetween } from '@lairlands/core/conquest/map';
import { fullHP, isMilitary } from '@lairlands/core/conquest/units';
import { wildsOf } from '@lairlands/core/conquest/wilds';
import { best } from '../best.ts';
import { bestArt, worthOfArt } from './learning.ts';
import type { Turn } from './Turn.ts';
import { roundsLeft, useOfMeans, worthOf } from './worth.ts';

/** Whether its decree is worth a thought. One that is for battle waits for a battle, or for the age to run out. */
export function mayDecree(turn: Turn): boolean {
  const { state, side, style, foes } = turn;
  const decree = decreeOf(state, side);
  if (!decree || state.sides[side].decree || style.patience === Infinity) return false;
  if (decree.perks.length === 0 || roundsLeftInAge(state) <= 2) return true;
  const own = turn.own();
  return (
    [...foes, ...wildsOf(state)].filter((foe) => own.some(({ at }) => stepsBetween(at, foe.at) <= 3)).length >
    1
  );
}

/** What its decree must gain to be given this turn. In the last age a Harvest only loses by waiting, as gold does. */
export function priceOfHaste({ state, side, style }: Turn): number {
  const rounds = roundsLeftInAge(state);
  const isLastHarvest = decreeOf(state, side)?.deed?.type === 'harvest' && rounds === roundsLeft(state);
  return isLastHarvest ? 0 : style.patience * rounds;
}

/** Gives the side's decree as well as it can be given, and counts what that gains or costs at once. Tells whether it could. */
export function giveDecree(turn: Turn): boolean {
  const { state, side } = turn;
  const deed = decreeOf(state, side)?.deed;
  const gold = turn.gold();
  let order: Order<'decree'> = { type: 'decree' };
  if (deed?.type === 'sacrifice') {
    const worth = (unit: UnitState): number =>
      worthOf(state, unit) *
      (isMilitary(unit) ? 0.2 + (0.6 * unit.hp) / fullHP(state, unit) : Math.min(1, roundsLeft(state) / 12));
    const victim = best(
      turn.own().filter(({ kind }) => kind !== 'hero'),
      (unit) => -worth(unit),
    );
    if (!victim) return false;
    order = { type: 'decree', unit: victim.id };
    turn.gain -= worth(victim);
  } else if (deed?.type === 'oracle') {
    const profit = (art: Art): number => worthOfArt(turn, art) - priceOfArt(state, side, art, deed.share);
    const art = bestArt(
      turn,
      (each) => (priceOfArt(state, side, each, deed.share) <= gold ? profit(each) : -Infinity),
      deed.share,
    );
    if (!art) return false;
    order = { type: 'decree', art };
    turn.gain += profit(art);
  }
  if (whyNot(state, order)) return false;
  turn.give(order);
  turn.gain += Math.max(0, turn.gold() - gold) * useOfMeans(state);
  return true;
}
