import { gameOf } from '@lairlands/core';
import { parse, watchSchema } from '@lairlands/protocol';
import type { Embargo } from '../../matches/Embargo.ts';
import type { Matches } from '../../matches/Matches.ts';
import { seatsHeld, viewerFor } from '../../matches/seating.ts';
import type { Handlers } from '../SocketSession.ts';

export function legalEvents(matches: Matches, embargo: Embargo): Pick<Handlers, 'legal'> {
  return {
    legal: async (message, { socket }) => {
      const request = parse(watchSchema, message);
      if (!request.ok) return request;
      const { match, as } = request.value;
      const live = await matches.find(match);
      if (!live) return matches.whyNotFound(match);
      const refusal = await embargo.whyNotWatch(live.match, () => socket.data.ids);
      if (refusal) return refusal;
      await live.refresh();
      // Only the view is asked, or the list would tell what lies under fog.
      const view = live.history.viewFor(viewerFor(seatsHeld(live.match, socket.data.ids), as));
      return { ok: true, orders: view.place && view.game ? gameOf(view).legalOrders(view.game) : [] };
    },
  };
}
