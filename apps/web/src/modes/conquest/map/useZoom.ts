import type { Coord } from '@lairlands/core/conquest/map';
import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';

const FINGER_PX = 46;
const MOST_PX = 96;

/** Lets fingers pinch a map that scrolls in its viewport, and keeps the tile of interest in view. */
export function useZoom(
  tiles: number,
  interest: Coord | undefined,
): { viewport: RefObject<HTMLDivElement | null>; toggle: () => void } {
  const viewport = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = viewport.current;
    if (!element) return undefined;
    if (matchMedia('(pointer: coarse)').matches) resize(element, FINGER_PX * tiles);
    let span = 0;
    const pinch = (event: TouchEvent): void => {
      const [a, b] = event.touches;
      if (!a || !b) return;
      if (event.cancelable) event.preventDefault();
      const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      const { left, top } = element.getBoundingClientRect();
      const width = Math.min(MOST_PX * tiles, (element.scrollWidth * apart) / span);
      if (event.type === 'touchmove')
        resize(element, width, (a.clientX + b.clientX) / 2 - left, (a.clientY + b.clientY) / 2 - top);
      span = apart;
    };
    const listening = new AbortController();
    for (const type of ['touchstart', 'touchmove'] as const)
      element.addEventListener(type, pinch, { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [tiles]);

  useEffect(() => {
    const element = viewport.current;
    const tile = element?.querySelector(`[data-tile="${interest}"]`)?.getBoundingClientRect();
    if (!element || !tile) return;
    const frame = element.getBoundingClientRect();
    const [dx, dy] = [
      tile.x + tile.width / 2 - frame.x - frame.width / 2,
      tile.y + tile.height / 2 - frame.y - frame.height / 2,
    ];
    if (Math.abs(dx) > (frame.width - tile.width) / 2 || Math.abs(dy) > (frame.height - tile.height) / 2)
      element.scrollBy(dx, dy);
  }, [interest]);

  const toggle = (): void => {
    const element = viewport.current;
    if (element)
      resize(
        element,
        element.scrollWidth > element.clientWidth ? 0 : FINGER_PX * tiles,
        element.clientWidth / 2,
        element.clientHeight / 2,
      );
  };
  return { viewport, toggle };
}

/** Sets the map's width, and keeps what is under the point `x`, `y` of the viewport there. */
function resize(viewport: HTMLElement, width: number, x = 0, y = 0): void {
  const { scrollLeft, scrollTop, scrollWidth } = viewport;
  viewport.style.setProperty('--zoomed', `${width}px`);
  const growth = viewport.scrollWidth / scrollWidth;
  viewport.scrollTo((scrollLeft + x) * growth - x, (scrollTop + y) * growth - y);
}
