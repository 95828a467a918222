import type { Coord } from '@lairlands/core/conquest/map';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { type Camera, panelBoxes } from '../map/camera/Camera.ts';
import { type Box, spotBeside } from '../map/camera/framing.ts';
import styles from './ByTile.module.css';

interface Props {
  readonly camera: Camera;
  readonly at: Coord;
  /** Other tiles whose figures it should not cover. */
  readonly spare: readonly Coord[];
  readonly children: ReactNode;
}

/** A tile with the head of whoever stands there. */
function withHead(tile: Box): Box {
  return { ...tile, top: tile.top - (tile.bottom - tile.top) * 0.7 };
}

/** Floats beside a tile where it covers least, and stays within the element that it is in. */
export function ByTile({ camera, at, spare, children }: Props): ReactNode {
  const float = useRef<HTMLDivElement>(null);
  const place = useEffectEvent((): void => {
    const element = float.current;
    const room = element?.parentElement?.getBoundingClientRect();
    if (!element || !room) return;
    const figures = spare.map((tile) => withHead(camera.boxOf(tile)));
    const size = { x: element.offsetWidth, y: element.offsetHeight };
    const { x, y } = spotBeside(withHead(camera.boxOf(at)), size, room, [...panelBoxes(), ...figures]);
    element.style.translate = `${x - room.left}px ${y - room.top}px`;
  });
  useLayoutEffect(() => place());
  useLayoutEffect(() => {
    const element = float.current;
    if (!element) return undefined;
    const follow = (): void => place();
    const resizing = new ResizeObserver(follow);
    for (const each of [element, element.parentElement ?? element]) resizing.observe(each);
    addEventListener('scroll', follow, true);
    return () => {
      resizing.disconnect();
      removeEventListener('scroll', follow, true);
    };
  }, []);
  return (
    <div ref={float} className={styles.byTile}>
      {children}
    </div>
  );
}
