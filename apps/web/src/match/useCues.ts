import type { MatchEvent } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import { useEffect, useRef } from 'react';
import { playSound, prepareSounds, type Sound } from '../settings/sounds.ts';
import type { ModeUi } from './ModeUi.ts';
import { useFreshEvents, useSession } from './session/useSession.ts';
import { soundOfEnd } from './soundOfEnd.ts';

function soundOf(event: MatchEvent, { viewer }: ViewerState, mode: ModeUi): Sound | undefined {
  return event.type === 'ended' ? soundOfEnd(event.outcome, viewer) : mode.soundOf(event);
}

/** The sounds of what happens, and a chime when the match begins to wait for the viewer. */
export function useCues(viewerState: ViewerState): { awaited: boolean } {
  const { mode } = useSession();
  const fresh = useFreshEvents();
  useEffect(() => void prepareSounds(), []);
  const heard = useRef(viewerState.chronicle.length);
  useEffect(() => {
    const sound = fresh
      .map(({ serial, event }) => serial >= heard.current && soundOf(event, viewerState, mode))
      .findLast(Boolean);
    heard.current = viewerState.chronicle.length;
    if (sound) playSound(sound);
  });

  const { place, players, phase } = viewerState.view;
  const toPick =
    phase === 'picking' && viewerState.viewer !== 'spectator' && !players[viewerState.viewer]?.ready;
  const awaited = (place !== undefined || toPick) && players.length > 1;
  useEffect(() => {
    if (awaited) playSound('turn');
  }, [awaited]);
  return { awaited };
}
