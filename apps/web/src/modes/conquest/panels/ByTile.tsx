import type { Coord } from '@lairlands/core/conquest/map';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import styles from './ByTile.module.css';

interface Props {
  readonly at: Coord;
  /** It goes under the tile if it can, and not over it. */
  readonly below?: boolean;
  readonly children: ReactNode;
}

/** Floats beside a tile, and stays within the element that it is in. */
export function ByTile({ at, below = false, children }: Props): ReactNode {
  const float = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = float.current;
    if (!element) return undefined;
    const place = (): void => {
      const tile = document.querySelector(`[data-tile="${at}"]`)?.getBoundingClientRect();
      const room = element.parentElement?.getBoundingClientRect();
      if (!tile || !room) return;
      const { offsetWidth: width, offsetHeight: height } = element;
      // Clear of the head of whoever stands there.
      const [over, under] = [tile.top - tile.height / 2 - height - room.top, tile.bottom + 6 - room.top];
      const top = (below ? under + height <= room.height : over < 0) ? under : over;
      const left = tile.left + (tile.width - width) / 2 - room.left;
      const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));
      element.style.translate = `${within(left, room.width - width)}px ${within(top, room.height - height)}px`;
    };
    place();
    const resizing = new ResizeObserver(place);
    for (const each of [element, element.parentElement ?? element]) resizing.observe(each);
    addEventListener('scroll', place, true);
    return () => {
      resizing.disconnect();
      removeEventListener('scroll', place, true);
    };
  }, [at, below]);
  return (
    <div ref={float} className={styles.byTile}>
      {children}
    </div>
  );
}
