import type { Conquest, Side, TrialKind } from '@lairlands/core/conquest';
import { scoresOn, trialsOf } from '@lairlands/core/conquest/ages';
import { Atlas, type Coord, isLand } from '@lairlands/core/conquest/map';

/** The running trials in which a side scores for having military on a tile. */
export function trialsOn(state: Conquest, side: Side, at: Coord): TrialKind[] {
  if (state.outcome || !isLand(Atlas.of(state).terrainAt(at))) return [];
  return trialsOf(state).flatMap(({ kind }) => (scoresOn(state, kind, side, at) ? kind : []));
}
