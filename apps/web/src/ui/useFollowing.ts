import { type RefObject, type UIEvent, useLayoutEffect, useRef } from 'react';

const NEAR_END_PX = 24;

interface Following {
  /** For the element that scrolls. */
  readonly scroller: {
    readonly ref: RefObject<HTMLDivElement | null>;
    readonly onScroll: (event: UIEvent) => void;
  };
  /** Goes to the end with the next render, wherever the reader is. */
  readonly follow: () => void;
}

/** Keeps a log at its end as it grows, unless its reader has scrolled up. */
export function useFollowing(): Following {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    if (following.current) ref.current?.scrollTo(0, ref.current.scrollHeight);
  });
  const onScroll = ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent): void => {
    // Only a reader scrolls up. A smaller window leaves the end behind too, but moves nothing.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) following.current = true;
    else if (scrollTop < lastTop.current) following.current = false;
    lastTop.current = scrollTop;
  };
  const follow = (): void => {
    following.current = true;
  };
  return { scroller: { ref, onScroll }, follow };
}
