import { NO_DICE, type Place } from '@lairlands/core';
import {
  type DelveEvent,
  type DelveOrder,
  delveRulesOf,
  playDelveOrder,
  type Run,
  whyNotOrder,
} from '@lairlands/core/delve';
import { foreseeSpend } from '@lairlands/core/fight';
import type { MatchSession } from '../../../match/session/MatchSession.ts';
import type { Prediction } from '../../../match/session/Playback.ts';

type Foreseeable = DelveOrder & { type: 'spend' | 'undo' };
type Parts = Pick<MatchSession<'delve'>, 'table' | 'playback' | 'commands'>;

/** All that an order does, short of the dice that it rolls and the spoils that it wins. */
function foresee(run: Run, order: Foreseeable): { state: Run; events: readonly DelveEvent[] } | undefined {
  const { stage } = run;
  if (stage.type !== 'fight' || stage.fight.result !== 'undecided' || whyNotOrder(run, order))
    return undefined;
  if (order.type !== 'spend') {
    const played = playDelveOrder(run, order, NO_DICE);
    return played.ok ? played : undefined;
  }
  const { type, ...spend } = order;
  const { fight, events } = foreseeSpend(delveRulesOf(run).fight, stage.fight, spend);
  const rolled = fight.unrolled > 0 ? fight : stage.rolled;
  return { state: { ...run, stage: { ...stage, fight, rolled } }, events };
}

function predictionOf(order: Foreseeable, place: Place): Prediction<'delve'> {
  return (viewerState) => {
    const { game, place: current } = viewerState.view;
    const due = game && current?.turn === place.turn && current.order === place.order;
    const foreseen = due && foresee(game, order);
    if (!foreseen) return viewerState;
    const view = { ...viewerState.view, game: foreseen.state, place: { ...place, order: place.order + 1 } };
    return { ...viewerState, view, chronicle: [...viewerState.chronicle, ...foreseen.events] };
  };
}

function isForeseeable(order: DelveOrder): order is Foreseeable {
  return order.type === 'spend' || order.type === 'undo';
}

/** Sends a run's orders, and shows at once what spending a die or taking it back does. */
export class DelveOrders {
  readonly #session: Parts;
  /** Orders on their way whose result only the server knows. Nothing after one can be predicted either. */
  #unpredicted = 0;

  constructor(session: Parts) {
    this.#session = session;
  }

  /** Skips whatever is playing out. Tells whether the order was accepted. */
  readonly give = async (order: DelveOrder): Promise<boolean> => {
    const { table, playback, commands } = this.#session;
    playback.skipAhead();
    const { place } = playback.store.getState().viewerState.view;
    if (!place) return false;

    if (this.#unpredicted === 0 && isForeseeable(order)) {
      const forget = playback.predict(predictionOf(order, place));
      const accepted = await commands.send(() => table.send({ type: 'order', order, place }), Symbol());
      forget();
      return accepted;
    }
    this.#unpredicted++;
    // It takes the next place in the turn that the player saw, and never lands in a later one.
    const next = (): Place => ({ turn: place.turn, order: table.state.view.place?.order ?? 0 });
    const accepted = await commands.send(
      () => table.send({ type: 'order', order, place: next() }),
      JSON.stringify(order),
    );
    this.#unpredicted--;
    return accepted;
  };
}
