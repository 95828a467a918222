import type { Conquest } from '@lairlands/core/conquest';
import { useDeferredValue } from 'react';

/** The state for what is costly and can wait. Within a turn it trails by a frame, so that an order is shown first. */
export function useLagging(state: Conquest): Conquest {
  const earlier = useDeferredValue(state);
  return earlier.round === state.round && earlier.active === state.active && earlier.seenBy === state.seenBy
    ? earlier
    : state;
}
