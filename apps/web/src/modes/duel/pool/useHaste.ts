import { useRef } from 'react';

/** A second tap, or the end of a drag, that comes sooner than this is a slip. */
const GLANCE_MS = 220;

/** Tells whether a press comes too soon after the last one that was noted for anything to have been read. */
export function useHaste(): { note(): void; isHasty(): boolean } {
  const last = useRef(Number.NEGATIVE_INFINITY);
  return {
    note: () => {
      last.current = performance.now();
    },
    isHasty: () => performance.now() - last.current < GLANCE_MS,
  };
}
