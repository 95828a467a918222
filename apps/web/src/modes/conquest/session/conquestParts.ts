import type { Sighting } from '@lairlands/core/conquest';
import type { StoreApi } from 'zustand';
import type { Host } from '../../../match/session/Host.ts';
import type { MatchSession } from '../../../match/session/MatchSession.ts';
import { useSession } from '../../../match/session/useSession.ts';
import { Duties } from './Duties.ts';
import { Orders } from './Orders.ts';
import { followSightings } from './Sightings.ts';
import { savedRoster } from './savedRoster.ts';

export interface ConquestParts {
  readonly orders: Orders;
  readonly duties: Duties;
  readonly sightings: StoreApi<readonly Sighting[]>;
}

/** What a session gains once a Conquest is under way. */
export function conquestParts(
  { table, playback, commands }: MatchSession<'conquest'>,
  { storage, notify, painted }: Host,
): ConquestParts {
  return {
    orders: new Orders(table, playback, commands, painted),
    // Kept for the tab alone, so that two tabs of one seat do not both give the orders.
    duties: new Duties(savedRoster(storage.tab, table.state.match), notify),
    sightings: followSightings(table, storage.local),
  };
}

export function useConquestParts(): ConquestParts {
  return useSession<'conquest'>().partsOf(conquestParts);
}
