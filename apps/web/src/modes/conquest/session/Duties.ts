import type { Conquest, Order, UnitId, UnitState } from '@lairlands/core/conquest';
import { type Duty, stepOfDuty, unitsTakenBack } from '@lairlands/core/conquest/advice';
import { unitTitle } from '@lairlands/core/conquest/chronicle';
import type { StoreApi } from 'zustand';
import { createStore } from 'zustand';
import { STOPS } from '../dutyWords.ts';
import type { Roster, SavedRoster } from './savedRoster.ts';

interface Interrupted {
  readonly duty: Roster[UnitId];
  readonly round: number;
  /** How far the unit's turn had got. */
  readonly orders: UnitState['orders'];
}

/** Marches and self-working Workers, where the server keeps none. They are carried out as ordinary orders, once a turn for each unit. */
export class Duties {
  readonly store: StoreApi<Roster>;
  readonly #notify: (text: string) => void;
  readonly #interrupted = new Map<UnitId, Interrupted>();

  constructor(saved: SavedRoster, notify: (text: string) => void) {
    this.#notify = notify;
    this.store = createStore<Roster>(() => saved.read());
    this.store.subscribe((roster) => saved.write(roster));
  }

  of({ id }: UnitState): Duty | undefined {
    return this.store.getState()[id];
  }

  assign(unit: UnitId, duty: Roster[UnitId]): void {
    this.store.setState({ [unit]: duty });
  }

  /** Ends a duty for an order given by hand. */
  interrupt(unit: UnitId, state: Conquest): void {
    const duty = this.store.getState()[unit];
    if (!duty) return;
    this.#interrupted.set(unit, { duty, round: state.round, orders: state.units[unit]?.orders });
    this.assign(unit, undefined);
  }

  /** Follows an undo: a duty that gave the order is not wanted again, and one that the order ended is back. */
  takeBack(before: Conquest, after: Conquest): void {
    for (const id of unitsTakenBack(before, after)) {
      const was = this.#interrupted.get(id);
      const resumes = was?.round === after.round && was.orders === after.units[id]?.orders;
      this.assign(id, resumes ? was.duty : undefined);
      if (resumes) this.#interrupted.delete(id);
    }
  }

  /** The orders of one unit that has not had its turn. They change the position, so the next unit needs another call. */
  step(state: Conquest, turn: number): readonly Order[] {
    const roster = this.store.getState();
    // An undone recruit's id goes to the next one, which must not inherit its duty.
    for (const id of Object.keys(roster)) if (roster[id] && !state.units[id]) this.assign(id, undefined);
    for (const unit of Object.values(state.units)) {
      const duty = roster[unit.id];
      if (!duty || duty.doneIn === turn || unit.side !== state.active || unit.orders === 'done') continue;
      const { orders, ends } = stepOfDuty(state, unit, duty);
      this.assign(unit.id, ends ? undefined : { ...duty, fresh: undefined, doneIn: turn });
      if (ends && ends !== 'arrived') this.#notify(`${unitTitle(state, unit)} at ${unit.at} ${STOPS[ends]}.`);
      return orders;
    }
    return [];
  }
}
