import type { Mode, Modes } from '@lairlands/core';
import { mindOf } from './think.ts';

/** A bot's planned orders, handed out one at a time for as long as the plan holds. */
export class Agenda<M extends Mode = Mode> {
  readonly #mode: M;
  readonly #planned: Modes[M]['view'];
  readonly #orders: Modes[M]['order'][];
  #begun = false;

  constructor(mode: M, planned: Modes[M]['view'], orders: readonly Modes[M]['order'][]) {
    this.#mode = mode;
    this.#planned = planned;
    this.#orders = [...orders];
  }

  /** Undefined when it is time to think again. The first order is handed out unchecked, so a bad one shows. */
  next(view: Modes[M]['view']): Modes[M]['order'] | undefined {
    const order = this.#orders.shift();
    const holds = order && (!this.#begun || mindOf(this.#mode).stillHolds(this.#planned, view, order));
    this.#begun = true;
    if (!holds) this.#orders.length = 0;
    return holds ? order : undefined;
  }
}
