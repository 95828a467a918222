import type { Coord } from '@lairlands/core/conquest/map';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Camera } from '../map/camera/Camera.ts';
import styles from './ByTile.module.css';

interface Props {
  readonly camera: Camera;
  readonly at: Coord;
  /** It goes under the tile, and not over it. With no room there, it goes to one side. */
  readonly below?: boolean;
  readonly children: ReactNode;
}

/** Floats beside a tile, and stays within the element that it is in. */
export function ByTile({ camera, at, below = false, children }: Props): ReactNode {
  const float = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = float.current;
    if (!element) return undefined;
    const place = (): void => {
      const tile = camera.boxOf(at);
      const room = element.parentElement?.getBoundingClientRect();
      if (!room) return;
      const { offsetWidth: width, offsetHeight: height } = element;
      // Clear of the head of whoever stands there.
      const [over, under] = [
        tile.top - (tile.bottom - tile.top) / 2 - height - room.top,
        tile.bottom + 6 - room.top,
      ];
      const fits = below ? under + height <= room.height : over >= 0;
      const top = fits ? (below ? under : over) : tile.top - room.top;
      const toRight = tile.right + width <= room.right;
      const beside = toRight ? tile.right + 6 : tile.left - 6 - width;
      const left = (fits ? (tile.left + tile.right - width) / 2 : beside) - room.left;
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
  }, [camera, at, below]);
  return (
    <div ref={float} className={styles.byTile}>
      {children}
    </div>
  );
}
