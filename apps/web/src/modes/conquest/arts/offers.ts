import { type RefusalCode, refuse } from '@lairlands/core';
import { type Art, type Order, SIDES, type Side, whyNot } from '@lairlands/core/conquest';
import { ageTitle } from '@lairlands/core/conquest/ages';
import { artRow, artsOf, isArtOpen, isCatchingUp, knows, priceOfArt } from '@lairlands/core/conquest/arts';
import type { Reading } from '../court/reader.ts';

export interface ArtOffer {
  readonly art: Art;
  readonly order: Order;
  readonly price: number;
  /** The price with no discount. */
  readonly usual: number;
  readonly catchingUp: boolean;
  readonly knownBy: readonly Side[];
  /** Its age is still to come. */
  readonly early: boolean;
  /** Why the reader cannot learn it at once. */
  readonly hindrance: string | undefined;
}

/** The arts as the reader could learn them: by study, or at the Oracle's `share` of the price. */
export function offersOf({ state, reader }: Reading, mayOrder: boolean, share?: number): ArtOffer[] {
  return artsOf(state).map((art) => {
    const { cost, age } = artRow(state, art);
    const order: Order = share ? { type: 'decree', art } : { type: 'learn', art };
    const price = reader ? priceOfArt(state, reader, art, share) : cost;
    const early = !isArtOpen(state, art, share);
    const hindranceFor = (side: Side): string | undefined => {
      if (knows(state, side, art)) return refuse('artKnown').message;
      if (early) return `It comes with the ${ageTitle(state, age)}.`;
      const reason: RefusalCode | undefined = mayOrder ? whyNot(state, order) : 'notYourTurn';
      if (reason === 'notEnoughGold') return `You need ${price - state.sides[side].gold} more gold.`;
      return reason && refuse(reason).message;
    };
    return {
      art,
      order,
      price,
      early,
      usual: cost,
      catchingUp: reader !== undefined && !knows(state, reader, art) && isCatchingUp(state, reader, art),
      knownBy: SIDES.filter((side) => knows(state, side, art)),
      hindrance: reader && hindranceFor(reader),
    };
  });
}

/** The one to show first: of those that can be learned or else are not known yet, the newest age's first. */
export function likeliest({ state, reader }: Reading, offers: readonly ArtOffer[]): ArtOffer | undefined {
  const open = offers
    .filter(({ early, knownBy }) => !early && !(reader && knownBy.includes(reader)))
    .sort((a, b) => artRow(state, b.art).age - artRow(state, a.art).age);
  return open.find(({ hindrance }) => !hindrance) ?? open[0] ?? offers[0];
}
