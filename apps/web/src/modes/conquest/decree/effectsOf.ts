import type { Conquest, Order, UnitState } from '@lairlands/core/conquest';
import type { Forecast } from '@lairlands/core/conquest/advice';
import { perksOf, strideOf } from '@lairlands/core/conquest/arts';
import { unitTitle } from '@lairlands/core/conquest/chronicle';
import { citiesOf, priceOf } from '@lairlands/core/conquest/economy';
import { mayMove, TRAITS, unitsOf } from '@lairlands/core/conquest/units';
import { foresee, plansFor } from '../foresight.ts';
import { recruitOffers } from '../recruit/offers.ts';
import { targetTitle } from '../targetWords.ts';
import { wholeChange } from '../wholeChange.ts';

const MOST_BLOWS = 3;

/** It is kept on one line. */
function change(from: number | string, to: number | string): string {
  return `${from}\u00a0→\u00a0${to}`;
}

function listed(lead: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${lead} ${[...new Set(items)].join(', ')}.`] : [];
}

function strides(before: Conquest, after: Conquest, units: readonly UnitState[]): string[] {
  const lines = units
    .filter((unit) => mayMove(unit) && strideOf(after, unit) !== strideOf(before, unit))
    .map((unit) => `${TRAITS[unit.kind].title} ${change(strideOf(before, unit), strideOf(after, unit))}`);
  return listed('Steps:', lines);
}

interface Gain {
  readonly kills: boolean;
  readonly amount: number;
  readonly text: string;
}

function byWorth(a: Gain, b: Gain): number {
  return Number(b.kills) - Number(a.kills) || b.amount - a.amount;
}

/** As the blow's own preview gives it. */
function damageOf({ hp, amount }: Forecast): number {
  return wholeChange(hp + amount, hp);
}

/** The best of a unit's blows that the decree makes harder or brings within reach. One that kills anyway is no gain. */
function bestGain(before: Conquest, after: Conquest, unit: UnitState): Gain | undefined {
  const gains = [...plansFor(after, unit, false)].flatMap(([at, { forecast }]) => {
    const was = plansFor(before, unit, false).get(at)?.forecast;
    if (!forecast || was?.effect === 'kill' || forecast.amount <= (was?.amount ?? 0)) return [];
    const { amount, effect, target } = forecast;
    const victim = targetTitle(after, target);
    const damage = was ? change(damageOf(was), damageOf(forecast)) : `in reach, ${damageOf(forecast)}`;
    const kills = effect === 'kill';
    const text = `${unitTitle(after, unit)} (${unit.at}) on ${victim} (${at}): ${damage} damage${kills ? ', a kill' : ''}.`;
    return { kills, amount, text };
  });
  return gains.sort(byWorth)[0];
}

function blows(before: Conquest, after: Conquest, units: readonly UnitState[]): string[] {
  const lines = units
    .flatMap((unit) => bestGain(before, after, unit) ?? [])
    .sort(byWorth)
    .map(({ text }) => text);
  const untold = lines.length - MOST_BLOWS;
  return untold > 1 ? [...lines.slice(0, MOST_BLOWS), `And ${untold} more blows.`] : lines;
}

/** Nothing, unless a city could then recruit a unit that is the cheaper or the readier for it. */
function recruits(before: Conquest, after: Conquest): string[] {
  const side = after.active;
  const offers = citiesOf(after, side).flatMap((at) =>
    recruitOffers(after, at).flatMap((offer) =>
      offer.reason ? [] : { ...offer, city: after.cities[at]?.name },
    ),
  );
  const prices = offers.flatMap(({ kind, price }) => {
    const was = priceOf(before, side, kind);
    return price < was ? `${TRAITS[kind].title} ${change(was, price)}` : [];
  });
  const cities = perksOf(after, side, 'levy').length > 0 ? offers.flatMap(({ city }) => city ?? []) : [];
  return [...listed('Recruits can take orders at once in', cities), ...listed('Prices:', prices)];
}

/** What the side on turn gains by a decree, found by giving it. Undefined if it would be refused. */
export function effectsOf(before: Conquest, order: Order): string[] | undefined {
  const after = foresee(before, order)?.game;
  if (!after) return undefined;
  const side = before.active;
  const [had, has] = [before.sides[side].gold, after.sides[side].gold];
  const units = unitsOf(after, side).filter(({ orders }) => orders !== 'done');
  return [
    ...(has === had ? [] : [`Gold: ${change(had, has)}.`]),
    ...strides(before, after, units),
    ...blows(before, after, units),
    ...recruits(before, after),
  ];
}
