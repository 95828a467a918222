import type { Conquest, Sighting } from '@lairlands/core/conquest';
import type { ViewerState } from '@lairlands/protocol';
import { useDeferredValue, useMemo } from 'react';

interface Moment {
  readonly viewerState: ViewerState<'conquest'>;
  readonly state: Conquest;
  readonly sightings: readonly Sighting[];
}

/** The match for the bar and the chronicle. A move hardly changes them, so they wait until the map has drawn it. */
export function useAfterWalk(
  viewerState: Moment['viewerState'],
  state: Conquest,
  sightings: Moment['sightings'],
): Moment {
  const present = useMemo(() => ({ viewerState, state, sightings }), [viewerState, state, sightings]);
  const earlier = useDeferredValue(present);
  const { chronicle } = viewerState;
  const walked =
    chronicle.length === earlier.viewerState.chronicle.length + 1 && chronicle.at(-1)?.type === 'moved';
  return walked ? earlier : present;
}
