import { isTableEvent, type MatchEvent } from '@lairlands/core';
import type { Conquest, Sighting } from '@lairlands/core/conquest';
import { withSightings } from '@lairlands/core/conquest/fog';
import type { ViewerState } from '@lairlands/protocol';
import { useMemo } from 'react';
import type { Line } from '../../match/Chronicle.tsx';
import { lineOf } from './lineOf.ts';

type Lines = readonly (Line | undefined)[];

/** The chronicle in words, without the sightings and with them. */
export function useLines(
  viewerState: ViewerState<'conquest'>,
  state: Conquest,
  sightings: readonly Sighting[],
): { lines: Lines; linesWithSightings: Lines } {
  const { chronicle, viewer } = viewerState;
  // An event of the map reads the same to one viewer all through a match, so it is narrated once.
  const known = useMemo(() => ({ viewer, lines: new WeakMap<object, Line>() }), [viewer]).lines;
  return useMemo(() => {
    const tell = (event: MatchEvent<'conquest'> | Sighting): Line | undefined => {
      const kept = known.get(event);
      if (kept) return kept;
      const line = lineOf(event, viewerState, state);
      if (line && !isTableEvent(event)) known.set(event, line);
      return line;
    };
    const lines = chronicle.map(tell);
    if (sightings.length === 0) return { lines, linesWithSightings: lines };
    const reports = withSightings(chronicle, sightings, (event) => !isTableEvent(event));
    return { lines, linesWithSightings: reports.map(tell) };
  }, [known, chronicle, viewerState, state, sightings]);
}
