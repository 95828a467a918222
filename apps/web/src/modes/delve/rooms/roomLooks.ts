import type { MatchEvent } from '@lairlands/core';
import { delveRulesOf, type Offer, type OfferStage, type Run, titleOf } from '@lairlands/core/delve';
import type { Prop } from './Tableau.tsx';

interface Looks {
  readonly title: string;
  /** Without one, the monsters lie where they fell. */
  readonly prop?: Prop;
  /** The button that takes nothing more. */
  readonly leave: string;
}

export const ROOM_LOOKS: Readonly<Record<OfferStage['type'], Looks>> = {
  spoils: { title: 'Spoils', leave: 'Take none' },
  hoard: { title: 'The hoard', prop: 'chest', leave: 'Take none' },
  camp: { title: 'Camp', prop: 'camp', leave: 'Walk on' },
  trader: { title: 'Trader', prop: 'trader', leave: 'Walk on' },
  shrine: { title: 'Shrine', prop: 'shrine', leave: 'Walk on' },
};

/** The line under a room's title. `named` is the offer for which an action is being named. */
export function leadOf(
  run: Run,
  { type, picks }: OfferStage,
  chronicle: readonly MatchEvent<'delve'>[],
  named: Offer | undefined,
): string {
  const price = named?.price ? `, for ${named.price} gold` : '';
  if (named?.type === 'sharpen') return `Choose the action to sharpen${price}.`;
  if (named) return `Choose the technique to forget for ${titleOf(delveRulesOf(run), named)}${price}.`;
  const loot = chronicle.at(-2);
  const found = loot?.type === 'looted' ? `${loot.gold} gold found. ` : '';
  return {
    spoils: `${found}Learn one technique, or none.`,
    hoard: `${found}Take one relic. It lasts the run.`,
    camp: picks > 1 ? 'There is time for both.' : 'There is time for one thing.',
    trader: `${run.gold} gold to spend.`,
    shrine: 'Something here offers a bargain.',
  }[type];
}
