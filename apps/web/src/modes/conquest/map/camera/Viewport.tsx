import type { Coord } from '@lairlands/core/conquest/map';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { afterPaint } from '../../../../browser/timers.ts';
import { ROW, TILE } from '../geometry.ts';
import type { Camera } from './Camera.ts';
import { steer } from './steer.ts';
import styles from './Viewport.module.css';

interface Props {
  readonly camera: Camera;
  readonly tiles: number;
  /** The tiles that the viewer is busy with, the most important first. They are brought into view. */
  readonly focus: readonly Coord[];
  /** The tiles that the guide points at. */
  readonly beacons: readonly Coord[];
  /** Where the rival or the watched players last acted. The camera goes there unless the viewer has it. */
  readonly news: Coord | undefined;
  readonly children: ReactNode;
}

/** The window on the map, which fills the table. */
export function Viewport({ camera, tiles, focus, beacons, news, children }: Props): ReactNode {
  const viewport = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const open = useEffectEvent(() => camera.open([...beacons, ...focus]));
  const comeBack = useEffectEvent(() => camera.reveal(focus));

  useLayoutEffect(() => {
    if (!viewport.current || !frame.current || !world.current) return undefined;
    camera.attach({ viewport: viewport.current, frame: frame.current, world: world.current });
    const steering = new AbortController();
    steer(viewport.current, camera, steering.signal);
    const resizing = new ResizeObserver(() => open());
    resizing.observe(viewport.current);
    open();
    return () => {
      steering.abort();
      resizing.disconnect();
      camera.attach(undefined);
    };
  }, [camera]);

  // As text, so that the camera moves only when the tiles change. Of two moves at once, the later wins.
  const [focused, pointedAt] = [focus.join(), beacons.join()];
  const quiet = news === undefined;
  // Aiming measures the page, so it waits until what changed is drawn.
  useEffect(() => afterPaint(() => focused && camera.reveal(focused.split(','))), [camera, focused]);
  useEffect(() => afterPaint(() => quiet && comeBack()), [quiet]);
  useEffect(() => afterPaint(() => pointedAt && camera.reveal(pointedAt.split(','))), [camera, pointedAt]);
  useEffect(() => afterPaint(() => news && camera.follow(news)), [camera, news]);

  return (
    <div ref={viewport} className={styles.viewport} data-pans>
      <div className={styles.sea}>
        <div ref={frame}>
          <div ref={world} className={styles.world} style={{ width: tiles * TILE, height: tiles * ROW }}>
            {children}
          </div>
        </div>
      </div>
    </div>
  );
}
