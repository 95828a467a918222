import type { MatchSession } from '../../../match/session/MatchSession.ts';
import { useSession } from '../../../match/session/useSession.ts';
import { DelveOrders } from './DelveOrders.ts';

function createOrders(session: MatchSession<'delve'>): DelveOrders {
  return new DelveOrders(session);
}

export function useDelveOrders(): DelveOrders {
  return useSession<'delve'>().partsOf(createOrders);
}
