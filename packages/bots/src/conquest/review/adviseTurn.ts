import { FairDice } from '@lairlands/core';
import { type Conquest, type ConquestEvent, type Order, playOrder } from '@lairlands/core/conquest';
import { averageLuck, withSpareIds } from '../imagine.ts';
import { lookAhead } from '../lookAhead.ts';
import { type Doings, doingsOf } from './doingsOf.ts';

export interface Advice {
  readonly orders: readonly Order[];
  readonly doings: Doings;
}

/** The Warlord's whole turn, from a side's view at its start and nothing else. A lair is fought with middling dice. */
export function adviseTurn(view: Conquest): Advice {
  const [whims, luck] = [new FairDice('advice'), averageLuck()];
  const orders: Order[] = [];
  const events: ConquestEvent[] = [];
  let state = withSpareIds(view);
  while (state.active === view.active && !state.outcome)
    for (const order of lookAhead(state, whims)) {
      const played = playOrder(state, order, luck);
      if (!played.ok) throw new Error(`The Warlord planned ${JSON.stringify(order)}: ${played.message}`);
      state = played.state;
      orders.push(order);
      events.push(...played.events);
    }
  return { orders, doings: doingsOf(view, events, state) };
}
