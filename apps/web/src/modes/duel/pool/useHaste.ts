import { useRef } from 'react';

/** A second tap, or the end of a drag, that comes sooner than this is a slip. */
const GLANCE_MS = 220;

/** When a press was made, and not when a busy page got round to it. One by key has no `detail`, and never slips. */
export type Click = Pick<MouseEvent, 'timeStamp' | 'detail'>;

/** Tells whether a press, or else this instant, comes too soon after the last that was noted for anything to be read. */
export function useHaste(): { note(click?: Click): void; isHasty(click?: Click): boolean } {
  const last = useRef(Number.NEGATIVE_INFINITY);
  const timeOf = (click: Click | undefined): number => click?.timeStamp ?? performance.now();
  return {
    note: (click) => {
      last.current = timeOf(click);
    },
    isHasty: (click) => click?.detail !== 0 && timeOf(click) - last.current < GLANCE_MS,
  };
}
