import {
  type Conquest,
  type Duty,
  type DutyStep,
  stepOfDuty,
  type UnitId,
  type UnitState,
  unitsTakenBack,
  unitTitle,
} from '@lairlands/core/conquest';
import { useEffect, useRef } from 'react';
import * as z from 'zod/mini';
import { create } from 'zustand';
import { stored } from '../../browser/storage.ts';
import type { Seated } from '../../match/session/Playback.ts';
import { notify } from '../../ui/notify.ts';
import { giveOrder } from './session/Orders.ts';

type Roster = Record<string, (Duty & { fresh?: boolean; doneIn?: number }) | undefined>;

const doneIn = z.optional(z.number());
const keptDuty = z.union([
  z.object({ type: z.literal('march'), to: z.string(), fresh: z.optional(z.boolean()), doneIn }),
  z.object({ type: z.literal('work'), doneIn }),
]);

/** Kept for the tab alone, so that two tabs of one seat do not both give the orders. */
const saved = stored(
  'sessionStorage',
  'lairlands-duties',
  z.object({ state: z.record(z.string(), z.optional(keptDuty)) }),
);
const useRoster = create<Roster>(() => saved.read()?.state ?? {});
useRoster.subscribe((state) => saved.write({ state }));

const ENDINGS: Record<NonNullable<DutyStep['ends']>, string | undefined> = {
  arrived: undefined,
  danger: 'stops: the enemy is within striking distance.',
  blocked: 'stops: there is no way through.',
  noWork: 'has no safe land left to improve.',
};

export function forgetDuties(match: string): void {
  const kept = Object.entries(useRoster.getState()).filter(([key]) => !key.startsWith(`${match}:`));
  useRoster.setState(Object.fromEntries(kept), true);
}

export interface Duties {
  of(unit: UnitState): Duty | undefined;
  assign(unit: UnitId, duty: Duty | undefined): void;
  /** Ends a duty for an order given by hand. */
  interrupt(unit: UnitId): void;
  /** Follows an undo: a duty that gave the order is not wanted again, and one that the order ended is back. */
  takeBack(before: Conquest, after: Conquest): void;
}

interface Interrupted {
  readonly duty: Roster[string];
  readonly round: number;
  /** How far the unit's turn had got. */
  readonly orders: UnitState['orders'];
}

/** Carries out marches and Workers' own work, once a turn for each unit. */
export function useDuties({ table, sight, busy }: Seated<'conquest'>, state: Conquest): Duties {
  const roster = useRoster();
  const interrupted = useRef(new Map<UnitId, Interrupted>()).current;
  const keyOf = (id: UnitId): string => `${sight.match}:${id}`;
  const turn = state.fight ? undefined : sight.view.place?.turn;

  // One unit at a time: its orders change the position, and that brings the next.
  useEffect(() => {
    // Under fog, only the server's answer shows what the last unit uncovered.
    if (turn === undefined || (busy && state.seenBy) || useRoster.getState() !== roster) return;
    // An undone recruit's id goes to the next one, which must not inherit its duty.
    const units = Object.keys(state.units).map(keyOf);
    const orphan = Object.keys(roster).find(
      (key) => roster[key] && key.startsWith(keyOf('')) && !units.includes(key),
    );
    if (orphan) return void useRoster.setState({ [orphan]: undefined });
    for (const unit of Object.values(state.units)) {
      const duty = roster[keyOf(unit.id)];
      if (!duty || duty.doneIn === turn || unit.side !== state.active || unit.orders === 'done') continue;
      const { orders, ends } = stepOfDuty(state, unit, duty);
      useRoster.setState({
        [keyOf(unit.id)]: ends ? undefined : { ...duty, fresh: undefined, doneIn: turn },
      });
      if (ends && ENDINGS[ends]) notify(`${unitTitle(state, unit)} at ${unit.at} ${ENDINGS[ends]}`);
      for (const order of orders) void giveOrder(table, order);
      return;
    }
  });

  const assign = (id: UnitId, duty: Duty | undefined): void => useRoster.setState({ [keyOf(id)]: duty });
  return {
    of: ({ id }) => roster[keyOf(id)],
    assign,
    interrupt(id: UnitId): void {
      const duty = useRoster.getState()[keyOf(id)];
      if (duty) interrupted.set(id, { duty, round: state.round, orders: state.units[id]?.orders });
      assign(id, undefined);
    },
    takeBack(before: Conquest, after: Conquest): void {
      for (const id of unitsTakenBack(before, after)) {
        const was = interrupted.get(id);
        const resumes = was?.round === after.round && was.orders === after.units[id]?.orders;
        assign(id, resumes ? was.duty : undefined);
        if (resumes) interrupted.delete(id);
      }
    },
  };
}
