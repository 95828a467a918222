import type { Conquest } from '@lairlands/core/conquest';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Seated } from '../../match/ModeUi.ts';
import { useConquestParts } from './session/conquestParts.ts';
import type { Duties } from './session/Duties.ts';

/** Carries out the duties one unit at a time, each after the last one's orders are on screen. */
export function useDuties({ viewerState, busy }: Seated<'conquest'>, state: Conquest): Duties {
  const { duties, orders } = useConquestParts();
  const roster = useStore(duties.store);
  const turn = state.fight ? undefined : viewerState.view.place?.turn;
  useEffect(() => {
    // Under fog, only the server's answer shows what the last unit uncovered.
    if (turn === undefined || (busy && state.seenBy) || duties.store.getState() !== roster) return;
    for (const order of duties.step(state, turn)) void orders.give(order);
  });
  return duties;
}
