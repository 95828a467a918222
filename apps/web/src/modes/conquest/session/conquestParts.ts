import { type Conquest, rulesOf, type Sighting } from '@lairlands/core/conquest';
import type { StoreApi } from 'zustand';
import type { Host } from '../../../match/session/Host.ts';
import type { MatchSession } from '../../../match/session/MatchSession.ts';
import { useSession } from '../../../match/session/useSession.ts';
import type { MapOrder } from '../foresight.ts';
import { Duties } from './Duties.ts';
import { Orders } from './Orders.ts';
import { Planner } from './Planner.ts';
import { followSightings } from './Sightings.ts';
import { savedPlan } from './savedPlan.ts';
import { savedRoster } from './savedRoster.ts';

export interface ConquestParts {
  readonly orders: Orders;
  readonly duties: Duties;
  readonly planner: Planner;
  readonly sightings: StoreApi<readonly Sighting[]>;
  /** Gives an order of the player's own, wherever its match keeps duties. Tells whether it was accepted. */
  give(state: Conquest, order: MapOrder): Promise<boolean>;
}

/** What a session gains once a Conquest is under way. */
export function conquestParts(
  { table, playback, commands }: MatchSession<'conquest'>,
  { storage, notify, painted }: Host,
): ConquestParts {
  const orders = new Orders(table, playback, commands, painted);
  // Kept for the tab alone, so that two tabs of one seat do not both give the orders.
  const duties = new Duties(savedRoster(storage.tab, table.state.match), notify);
  const give = async (state: Conquest, order: MapOrder): Promise<boolean> => {
    if (rulesOf(state).standingOrders) return orders.give(order);
    if (order.type === 'assign') {
      duties.assign(order.unit, order.duty?.type === 'march' ? { ...order.duty, fresh: true } : order.duty);
      return true;
    }
    if ('unit' in order && order.unit) duties.interrupt(order.unit, state);
    return orders.give(order);
  };
  const plan = savedPlan(storage.local, `${table.state.match}-${table.state.viewer}`);
  const planner = new Planner(plan, playback, give);
  return { orders, duties, planner, give, sightings: followSightings(table, storage.local) };
}

export function useConquestParts(): ConquestParts {
  return useSession<'conquest'>().partsOf(conquestParts);
}
