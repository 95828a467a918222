import type { Place } from '@lairlands/core';
import { foreseeTake, type PoolDuelOrder, poolDuelRulesOf, whyNotDuelOrder } from '@lairlands/core/duel/pool';
import type { MatchSession } from '../../../match/session/MatchSession.ts';
import type { Prediction } from '../../../match/session/Playback.ts';
import { useSession } from '../../../match/session/useSession.ts';
import { isPoolState } from '../editions.ts';
import { withDrafted } from './draftIn.ts';

/** All that an order does, short of the next pool or bout. */
function predictionOf(order: PoolDuelOrder, { turn }: Place): Prediction<'duel'> {
  return (state) => {
    if (!isPoolState(state) || state.view.place?.turn !== turn) return state;
    const { game } = state.view;
    const rules = poolDuelRulesOf(game);
    if (whyNotDuelOrder(rules, game, order)) return state;
    const { duel, events } =
      order.type === 'take'
        ? foreseeTake(rules, game, order)
        : {
            duel: withDrafted(game, order.technique),
            events: [{ type: 'drafted', who: game.active, technique: order.technique } as const],
          };
    const view = { ...state.view, game: duel, place: undefined, deadline: undefined };
    return { ...state, view, chronicle: [...state.chronicle, ...events] };
  };
}

interface PoolOrders {
  /** Tells whether the order was accepted. */
  give(order: PoolDuelOrder): Promise<boolean>;
}

/** Sends a Duel's orders, each for the turn that is on screen, and shows at once what they do. */
export function poolOrders({ table, playback, commands }: MatchSession<'duel'>): PoolOrders {
  return {
    give: async (order) => {
      const { place } = playback.store.getState().viewerState.view;
      if (!place) return false;
      playback.skipAhead();
      const forget = playback.predict(predictionOf(order, place));
      const accepted = await commands.send(() => table.send({ type: 'order', order, place }), place.turn);
      forget();
      return accepted;
    },
  };
}

export function usePoolOrders(): PoolOrders {
  return useSession<'duel'>().partsOf(poolOrders);
}
