import { type Conquest, type Duties, type Duty, rulesOf, type UnitState } from '@lairlands/core/conquest';
import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Seated } from '../../match/ModeUi.ts';
import { useLookingBack } from '../../match/session/useSession.ts';
import { useConquestParts } from './session/conquestParts.ts';

/** What a unit is still doing by itself. */
export function dutyOf(duties: Duties, { id }: UnitState): Duty | undefined {
  const duty = duties[id];
  return duty?.type === 'ended' ? undefined : duty;
}

/** The viewer's duties. Those that the tab keeps are carried out one unit at a time, each after the last one's orders are on screen. */
export function useDuties({ viewerState, busy }: Seated<'conquest'>, state: Conquest): Duties {
  const { duties, orders } = useConquestParts();
  const roster = useStore(duties.store);
  const turn = state.fight || rulesOf(state).standingOrders ? undefined : viewerState.view.place?.turn;
  useEffect(() => {
    // Under fog, only the server's answer shows what the last unit uncovered.
    if (turn === undefined || (busy && state.seenBy) || duties.store.getState() !== roster) return;
    for (const order of duties.step(state, turn)) void orders.give(order);
  });
  const kept = useMemo(
    () => Object.fromEntries(Object.entries(roster).flatMap(([id, duty]) => (duty ? [[id, duty]] : []))),
    [roster],
  );
  // The tab knows only the present's duties.
  const past = useLookingBack() || viewerState.view.outcome !== undefined;
  // In a first-edition position, only a plan leaves duties.
  return useMemo(() => ({ ...(past ? {} : kept), ...state.duties }), [past, kept, state.duties]);
}
