import { gameOf, type MatchEvent, type MatchView } from '@lairlands/core';
import { outlookOf } from './chances/index.ts';
import type { ShowState } from './ShowState.ts';

/** Follows a match as its spectators see it. It is handed nothing else, so it can give nothing away. */
export class Show {
  #state: ShowState = { curve: [], remarks: [] };
  #told = 0;

  get state(): ShowState {
    return this.#state;
  }

  /** Takes each change of the spectators' view from the first on, with the events that came with it. */
  follow(view: MatchView, events: readonly MatchEvent[]): void {
    this.#told += events.length;
    const outlook = outlookOf(view);
    if (!outlook || !view.game) return;
    const game = gameOf(view);
    const { number: turn, seat } = game.turn(view.game as never);
    const { curve } = this.#state;
    const { round } = game.standing(view.game);
    const point = { told: this.#told, round, turn, seat, chance: outlook.chance };
    const isNew = curve.at(-1)?.turn !== turn || view.outcome !== undefined;
    this.#state = { ...this.#state, outlook, curve: isNew ? [...curve, point] : curve };
  }
}
