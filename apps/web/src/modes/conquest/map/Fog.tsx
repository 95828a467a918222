import type { Conquest, Side } from '@lairlands/core/conquest';
import { sightOf } from '@lairlands/core/conquest/fog';
import { Atlas, type Coord, xOf, yOf } from '@lairlands/core/conquest/map';
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { scatter } from '../../../art/scatter.ts';
import styles from './Fog.module.css';
import { ROW, TILE } from './geometry.ts';

/** Pixels to a tile. The canvas is stretched, which softens it. */
const GRAIN = 24;
/** How many tiles the clouds may spill over the coast. */
const SPILL = 1;
/** Where on a tile its puffs are. Together they cover it, and little more. */
const PUFFS = [
  [0.24, 0.26],
  [0.76, 0.3],
  [0.28, 0.74],
  [0.74, 0.72],
  [0.5, 0.5],
] as const;
/** From the underside up: each coat's colour, how far it is raised, its size, and the share of puffs that have it. */
const COATS = [
  { color: '#66749c', lift: -0.07, size: 1, share: 1 },
  { color: '#aebbd8', lift: 0.05, size: 0.98, share: 1 },
  { color: '#cdd7ec', lift: 0.1, size: 0.95, share: 0.42 },
  { color: '#eef3fc', lift: 0.17, size: 0.7, share: 0.2 },
];

function paintClouds(pen: CanvasRenderingContext2D, tiles: readonly Coord[]): void {
  const puffs = tiles.flatMap((at) =>
    PUFFS.map(([across, down], salt) => {
      const [x, y] = [xOf(at), yOf(at)];
      return {
        x: x + across,
        y: y + down,
        radius: 0.3 + 0.16 * scatter(x, y, salt),
        luck: scatter(y, x, salt),
      };
    }),
  );
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(GRAIN, 0, 0, GRAIN, SPILL * GRAIN, SPILL * GRAIN);
  for (const { color, lift, size, share } of COATS) {
    pen.fillStyle = color;
    for (const { x, y, radius, luck } of puffs) {
      if (luck > share) continue;
      pen.beginPath();
      pen.arc(x, y - lift, radius * size, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

/** Clouds over what a side cannot see. The ground shows through, as that is no secret. */
export const Fog = memo(function Fog({ state, side }: { state: Conquest; side: Side }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const span = state.terrain.length + 2 * SPILL;
  const sight = sightOf(state, side);
  // As text, so that it is painted again only when it changes.
  const hidden = Atlas.of(state)
    .tiles.filter((at) => !sight.has(at))
    .join();
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) paintClouds(pen, hidden.split(',').filter(Boolean));
  }, [hidden]);
  return (
    <canvas
      ref={canvas}
      className={styles.fog}
      width={span * GRAIN}
      height={span * GRAIN}
      style={{ left: -SPILL * TILE, top: -SPILL * ROW, width: span * TILE, height: span * ROW }}
    />
  );
});
