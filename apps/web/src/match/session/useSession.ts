import type { MatchEvent, Mode } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Seated } from '../ModeUi.ts';
import type { MatchSession } from './MatchSession.ts';
import type { Shown } from './Playback.ts';

const FRESH_EVENTS = 16;

export const SessionContext = createContext<MatchSession | undefined>(undefined);

/** The open match. Only a mode's own screens name the mode, since they are shown for no other. */
export function useSession<M extends Mode = Mode>(): MatchSession<M> {
  const session = use(SessionContext);
  if (!session) throw new Error('This component needs a SessionContext above it.');
  return session as unknown as MatchSession<M>;
}

export function useShown<T>(select: (shown: Shown) => T): T {
  return useStore(useSession().playback.store, select);
}

export function useSeated<M extends Mode = Mode>(): Seated<M> {
  const { table, playback, commands } = useSession<M>();
  const viewerState = useStore(playback.store, (shown) => shown.viewerState);
  const playing = useStore(playback.store, (shown) => shown.playing);
  const sending = useStore(commands.store, (queue) => queue.sending);
  return { table, viewerState, busy: sending || playing, send: commands.send };
}

export function useLookingBack(): boolean {
  return useStore(useSession().player.store, ({ at }) => at !== undefined);
}

/** The last events that arrived live, for effects that play once when their key first appears. */
export function useFreshEvents(): { serial: number; event: MatchEvent }[] {
  const chronicle = useShown(({ viewerState }) => viewerState.chronicle);
  const history = useShown((shown) => shown.history);
  const first = Math.max(history, chronicle.length - FRESH_EVENTS);
  return chronicle.slice(first).map((event, index) => ({ serial: first + index, event }));
}

/** The match as it stands. That is what is on screen unless the past is, so that no end is given away early. */
export function usePresent(): ViewerState {
  const { table, viewerState } = useSeated();
  return useLookingBack() ? table.state : viewerState;
}
