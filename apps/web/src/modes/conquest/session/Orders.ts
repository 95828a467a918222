import type { Modes, Place } from '@lairlands/core';
import type { Conquest } from '@lairlands/core/conquest';
import type { CommandQueue } from '../../../match/session/CommandQueue.ts';
import type { Host } from '../../../match/session/Host.ts';
import type { MatchTable } from '../../../match/session/MatchTable.ts';
import type { Playback, Prediction } from '../../../match/session/Playback.ts';
import { foresee, type MapOrder, rollsDice } from '../foresight.ts';

type AnyOrder = Modes['conquest']['order'];

/** Even when these roll nothing, they are played out frame by frame, or need what only the server knows. */
const LEFT_TO_SERVER: readonly AnyOrder['type'][] = ['battle', 'fight', 'endRound', 'endTurn', 'undo'];

function isPredictable(state: Conquest, order: AnyOrder): order is MapOrder {
  return order.type !== 'undo' && !LEFT_TO_SERVER.includes(order.type) && !rollsDice(state, order);
}

function predictionOf(order: MapOrder, place: Place): Prediction<'conquest'> {
  return (viewerState) => {
    const { game, place: current } = viewerState.view;
    if (!game || current?.turn !== place.turn || current.order !== place.order) return viewerState;
    const played = foresee(game, order);
    if (!played) return viewerState;
    const view = { ...viewerState.view, game: played.game, place: { ...place, order: place.order + 1 } };
    return { ...viewerState, view, chronicle: [...viewerState.chronicle, ...played.events] };
  };
}

/** Sends orders for the position on screen, and shows their effect at once where no dice are involved. */
export class Orders {
  readonly #table: MatchTable<'conquest'>;
  readonly #playback: Playback<'conquest'>;
  readonly #commands: CommandQueue;
  readonly #painted: Host['painted'];
  /** Orders on their way whose result only the server knows. Nothing after one can be predicted either. */
  #unpredicted = 0;

  constructor(
    table: MatchTable<'conquest'>,
    playback: Playback<'conquest'>,
    commands: CommandQueue,
    painted: Host['painted'],
  ) {
    this.#table = table;
    this.#playback = playback;
    this.#commands = commands;
    this.#painted = painted;
  }

  /** Tells whether the order was accepted. */
  async give(order: AnyOrder): Promise<boolean> {
    const { game, place } = this.#playback.store.getState().viewerState.view;
    if (!game || !place) return false;

    if (this.#unpredicted === 0 && isPredictable(game, order)) {
      const forget = this.#playback.predict(predictionOf(order, place));
      // Sending it, and taking in a quick answer, would hold up the frame that shows it.
      const shown = this.#painted();
      const accepted = await this.#commands.send(
        () => shown.then(() => this.#table.send({ type: 'order', order, place })),
        Symbol(),
      );
      forget();
      return accepted;
    }
    this.#unpredicted++;
    // It takes the next place in the turn that the player saw, and never lands in a later one.
    const next = (): Place => ({ turn: place.turn, order: this.#table.state.view.place?.order ?? 0 });
    const accepted = await this.#commands.send(
      () => this.#table.send({ type: 'order', order, place: next() }),
      order.type === 'undo' ? Symbol() : JSON.stringify(order),
    );
    this.#unpredicted--;
    return accepted;
  }
}
