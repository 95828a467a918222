import { type Modes, NO_DICE } from '@lairlands/core';
import { type Order, playOrder } from '@lairlands/core/conquest';
import { send } from '../../../match/session/CommandQueue.ts';
import { type AnyTable, type Foresight, foresee, useMatch } from '../../../match/session/Playback.ts';

type AnyOrder = Modes['conquest']['order'];

/** Orders on their way whose result only the server knows. Nothing after one can be foreseen either. */
let unforeseen = 0;

function isForeseeable(order: AnyOrder): order is Order {
  return !['battle', 'fight', 'endTurn', 'undo'].includes(order.type);
}

/** Sends an order for the position on screen, and shows its effect at once where no dice are involved. */
export async function giveOrder(table: AnyTable<'conquest'>, order: AnyOrder): Promise<void> {
  const place = useMatch.getState().sight?.view.place;
  if (!place) return;

  if (unforeseen === 0 && isForeseeable(order)) {
    const forget = foresee(foresightOf(order, place));
    await send(() => table.send({ type: 'order', order, place }), Symbol());
    forget();
    return;
  }
  unforeseen++;
  // It takes the next place in the turn that the player saw, and never lands in a later one.
  const next = (): typeof place => ({ turn: place.turn, order: table.sight.view.place?.order ?? 0 });
  await send(
    () => table.send({ type: 'order', order, place: next() }),
    order.type === 'undo' ? Symbol() : JSON.stringify(order),
  );
  unforeseen--;
}

function foresightOf(order: Order, place: { turn: number; order: number }): Foresight {
  return (sight) => {
    const { game, place: current } = sight.view;
    if (!game || !('terrain' in game) || current?.turn !== place.turn || current.order !== place.order)
      return sight;
    const played = playOrder(game, order, NO_DICE);
    if (!played.ok) return sight;
    const view = {
      ...sight.view,
      game: { ...played.state, canUndo: game.seenBy ? undefined : (true as const) },
      place: { ...place, order: place.order + 1 },
    };
    return { ...sight, view, chronicle: [...sight.chronicle, ...played.events] };
  };
}
