import type { MatchEvent } from '@lairlands/core';
import type { Figure, Sighting, WildFigure } from '@lairlands/core/conquest';
import { stepsBetween } from '@lairlands/core/conquest/map';
import { TRAITS } from '@lairlands/core/conquest/units';
import { wholeChange } from '../../wholeChange.ts';

/** A unit, or a monster in its lair or out of it. */
export type Actor = Figure | WildFigure;

/** How a blow gets to its victim. A `spread` one comes of a boulder or a fire that has already landed. */
export type Delivery = 'hand' | 'charge' | 'arrow' | 'bolt' | 'boulder' | 'spread';

/** Any event in which one figure hurts another, as it is drawn. */
export interface Blow {
  readonly by: Actor;
  readonly on: Actor;
  readonly delivery: Delivery;
  /** In whole points. */
  readonly lost: number;
}

export function isMounted({ kind }: Pick<Figure, 'kind'>): boolean {
  return TRAITS[kind].arm === 'horse';
}

function deliveryOf(unit: Figure, { at }: Actor): Delivery {
  if (TRAITS[unit.kind].arm === 'engine') return 'boulder';
  if (stepsBetween(unit.at, at) > 1) return unit.kind === 'hero' ? 'bolt' : 'arrow';
  return isMounted(unit) ? 'charge' : 'hand';
}

export function blowOf(event: MatchEvent | Sighting): Blow | undefined {
  if (event.type === 'diced') {
    const { unit, kind, at, blow } = event;
    if (blow.type !== 'hurt') return undefined;
    const [by, on] = blow.who === 'hero' ? [{ kind, at }, unit] : [unit, { kind, at }];
    const direct = blow.by === 'hero' || typeof blow.by === 'number';
    return { by, on, delivery: direct ? 'hand' : 'spread', lost: blow.lost };
  }
  if (event.type !== 'struck' && event.type !== 'hunted' && event.type !== 'mauled') return undefined;
  const { unit, hp, amount } = event;
  const lost = wholeChange(hp + amount, hp);
  if (event.type === 'mauled')
    return { by: event.wild, on: unit, delivery: event.wild.kind === 'dragon' ? 'spread' : 'hand', lost };
  const on = event.type === 'struck' ? event.target : event.wild;
  return {
    by: unit,
    on,
    delivery: 'splash' in event && event.splash ? 'spread' : deliveryOf(unit, on),
    lost,
  };
}
