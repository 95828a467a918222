import { threatsTo } from '@lairlands/core/conquest/advice';
import type { Coord } from '@lairlands/core/conquest/map';
import { useDeferredValue, useMemo } from 'react';
import type { Command } from './useCommand.ts';
import { useLagging } from './useLagging.ts';

/** The tiles that the enemy may strike next turn, once the selected unit has left its own. */
export function useThreats({ state: present, side, unit, commanding, moves }: Command): ReadonlySet<Coord> {
  const state = useLagging(present);
  const mover = useDeferredValue(commanding && moves.length > 0 ? unit?.id : undefined);
  return useMemo(
    () => (side ? threatsTo(state, side, mover ? state.units[mover] : undefined) : new Set()),
    [state, side, mover],
  );
}
