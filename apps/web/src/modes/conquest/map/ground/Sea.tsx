import { Atlas, coordAt, type TerrainRows } from '@lairlands/core/conquest/map';
import { Fragment, memo, type ReactNode } from 'react';
import { scatter } from '../../../../art/scatter.ts';
import { marginsAt, type Point, ROW, shift, spotOf, TILE } from '../geometry.ts';
import { Sheet } from '../Plane.tsx';
import styles from './Ground.module.css';

const WAVES_AT_SEA = 22;

/** Waves on the lakes and round the island, and the letters and numbers that name its tiles. */
export const Sea = memo(function Sea({ terrain }: { terrain: TerrainRows }): ReactNode {
  const atlas = Atlas.of({ terrain });
  const size = terrain.length;
  const offshore = Array.from({ length: WAVES_AT_SEA }, (_, index): Point => {
    const angle = (2 * Math.PI * index) / WAVES_AT_SEA;
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const reach = (size / 2 + 1 + 2 * scatter(index, size, 3)) / Math.max(Math.abs(across), Math.abs(down));
    return { x: (size / 2 + across * reach) * TILE, y: (size / 2 + down * reach) * ROW };
  });
  const inland = atlas.tiles
    .filter((at) => atlas.terrainAt(at) === 'water')
    .map(spotOf)
    .filter(({ x, y }) => scatter(x, y, 4) < 0.5)
    .map(({ x, y }) => ({ x, y: y + ROW / 6 }));
  return (
    <Sheet>
      {terrain
        .map((_, index) => coordAt(index, index))
        .map((at) => (
          <Fragment key={at}>
            <span className={styles.edgeMark} style={marginsAt({ x: spotOf(at).x - 30, y: size * ROW + 33 })}>
              {at.charAt(0)}
            </span>
            {/* On both sides, since a selected unit's card may cover the last rows' numbers on the left. */}
            {[-76, size * TILE + 16].map((x) => (
              <span key={x} className={styles.edgeMark} style={marginsAt({ x, y: spotOf(at).y - 15 })}>
                {at.slice(1)}
              </span>
            ))}
          </Fragment>
        ))}
      {[...offshore, ...inland].map((spot) => (
        <i
          key={shift(spot)}
          className={styles.wave}
          data-offbeat={scatter(spot.x, spot.y, 5) < 0.5}
          style={marginsAt({ x: spot.x - 17, y: spot.y - 6 })}
        />
      ))}
    </Sheet>
  );
});
