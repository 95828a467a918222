import { counted } from '@lairlands/core';
import type { Conquest, Order, UnitState } from '@lairlands/core/conquest';
import { perksOf, strideOf } from '@lairlands/core/conquest/arts';
import { shownAmount, unitTitle } from '@lairlands/core/conquest/chronicle';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { mayMove, TRAITS, unitsOf } from '@lairlands/core/conquest/units';
import { foresee, plansFor } from '../foresight.ts';

const MOST_BLOWS = 4;

function strides(before: Conquest, after: Conquest, units: readonly UnitState[]): string[] {
  const lines = units
    .filter((unit) => mayMove(unit) && strideOf(after, unit) !== strideOf(before, unit))
    .map((unit) => `${TRAITS[unit.kind].title} ${strideOf(before, unit)} → ${strideOf(after, unit)}`);
  return lines.length > 0 ? [`Steps: ${[...new Set(lines)].join(', ')}.`] : [];
}

/** For each unit, the best of the blows that the decree makes harder or brings within reach. Kills come first. */
function blows(before: Conquest, after: Conquest, units: readonly UnitState[]): string[] {
  const gains = units.flatMap((unit) =>
    [...plansFor(after, unit, false)]
      .flatMap(([at, { forecast }]) => {
        const was = plansFor(before, unit, false).get(at)?.forecast;
        if (!forecast || forecast.amount <= (was?.amount ?? 0)) return [];
        const kills = forecast.effect === 'kill';
        const amount = forecast.amount;
        const change = was
          ? `hits ${at} for ${shownAmount(was.amount)} → ${shownAmount(amount)}`
          : `reaches ${at}, for ${shownAmount(amount)}`;
        return {
          kills,
          amount,
          text: `${unitTitle(after, unit)} on ${unit.at} ${change}${kills ? ', and kills' : ''}.`,
        };
      })
      .sort(byWorth)
      .slice(0, 1),
  );
  const untold = gains.length - MOST_BLOWS;
  return [
    ...gains
      .sort(byWorth)
      .slice(0, MOST_BLOWS)
      .map(({ text }) => text),
    ...(untold > 0 ? [`And ${counted(untold, 'more blow')}.`] : []),
  ];
}

function byWorth(a: { kills: boolean; amount: number }, b: typeof a): number {
  return Number(b.kills) - Number(a.kills) || b.amount - a.amount;
}

function levy(after: Conquest): string[] {
  const { active: side, cities, sides } = after;
  const free = citiesOf(after, side).flatMap((at) => (cities[at]?.busy ? [] : (cities[at]?.name ?? [])));
  return perksOf(after, side, 'levy').length > 0 && free.length > 0
    ? [`${free.join(' and ')} can still recruit, with ${sides[side].gold} gold in hand.`]
    : [];
}

/** What the side on turn gains by a decree, found by giving it. Undefined if it would be refused. */
export function effectsOf(before: Conquest, order: Order): string[] | undefined {
  const after = foresee(before, order)?.game;
  if (!after) return undefined;
  const side = before.active;
  const [had, has] = [before.sides[side].gold, after.sides[side].gold];
  const units = unitsOf(after, side).filter(({ orders }) => orders !== 'done');
  return [
    ...(has === had ? [] : [`Gold: ${had} → ${has}.`]),
    ...strides(before, after, units),
    ...blows(before, after, units),
    ...levy(after),
  ];
}
