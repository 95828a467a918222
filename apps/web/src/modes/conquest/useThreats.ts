import { likelyThreatsTo, threatsTo } from '@lairlands/core/conquest/advice';
import type { Coord } from '@lairlands/core/conquest/map';
import { useDeferredValue, useMemo } from 'react';
import type { Command } from './useCommand.ts';
import { useLagging } from './useLagging.ts';

/** A `remote` one takes the enemy's decree or a new art, or that a wild's step is barred. */
export type Threat = 'likely' | 'remote';
export type ThreatMap = ReadonlyMap<Coord, Threat>;

export const NO_THREATS: ThreatMap = new Map();

/** The tiles that the enemy may strike next turn, once the selected unit has left its own. */
export function useThreats({ state: present, side, unit, commanding, moves }: Command): ThreatMap {
  const state = useLagging(present);
  const moverId = useDeferredValue(commanding && moves.length > 0 ? unit?.id : undefined);
  return useMemo(() => {
    if (!side) return NO_THREATS;
    const mover = moverId ? state.units[moverId] : undefined;
    const likely = likelyThreatsTo(state, side, mover);
    return new Map(
      [...threatsTo(state, side, mover)].map((at) => [at, likely.has(at) ? 'likely' : 'remote']),
    );
  }, [state, side, moverId]);
}
