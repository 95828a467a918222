import type { Sighting } from '@lairlands/core/conquest';
import type { ViewerState } from '@lairlands/protocol';
import { useStore } from 'zustand';
import { useConquestParts } from './session/conquestParts.ts';

const NONE: readonly Sighting[] = [];

export function useSightings({ view, viewer }: ViewerState<'conquest'>): readonly Sighting[] {
  const sightings = useStore(useConquestParts().sightings);
  // At the end the chronicle has the hidden moves themselves.
  return view.game?.seenBy && viewer !== 'spectator' ? sightings : NONE;
}
