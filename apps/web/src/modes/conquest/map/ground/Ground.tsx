import { Atlas, type Coord, type Terrain, type TerrainRows, xOf, yOf } from '@lairlands/core/conquest/map';
import { memo, type ReactNode, useId } from 'react';
import { scatter } from '../../../../art/scatter.ts';
import { TILE } from '../geometry.ts';
import { outline } from '../outline.ts';
import { Plane } from '../Plane.tsx';
import styles from './Ground.module.css';

/** How far the sea lies below the land. */
const CLIFF = 24;

/** The island, which never changes and so is drawn once. */
export const Ground = memo(function Ground({ terrain }: { terrain: TerrainRows }): ReactNode {
  const clip = useId();
  const atlas = Atlas.of({ terrain });
  const tilesOf = (kind: Terrain): Coord[] => atlas.tiles.filter((at) => atlas.terrainAt(at) === kind);
  const land = atlas.tiles.filter((at) => atlas.terrainAt(at) !== 'water');
  const coast = outline(land, 0.3);
  const patches = (salt: number): string =>
    outline(
      land.filter((at) => scatter(xOf(at), yOf(at), salt) < 0.3),
      0.5,
    );
  const squares = land
    .filter((at) => (xOf(at) + yOf(at)) % 2 === 0)
    .map((at) => `M${xOf(at) * TILE} ${yOf(at) * TILE}h${TILE}v${TILE}h${-TILE}z`);
  return (
    <Plane>
      <g transform={`translate(0 ${CLIFF})`}>
        <path className={styles.shoal} d={coast} strokeWidth={150} />
        <path className={styles.shoal} d={coast} strokeWidth={84} />
        <path className={styles.shallows} d={coast} />
        <path className={styles.foam} d={coast} />
        <path className={styles.cliffFoot} d={coast} />
      </g>
      <path className={styles.cliff} d={coast} transform={`translate(0 ${CLIFF * 0.6})`} />
      <path className={styles.grass} d={coast} />
      <clipPath id={clip}>
        <path d={coast} />
      </clipPath>
      <g clipPath={`url(#${clip})`}>
        <path className={styles.meadow} d={patches(1)} transform="translate(30 -25)" />
        <path className={styles.clover} d={patches(2)} transform="translate(-35 30)" />
        <path className={styles.undergrowth} d={outline(tilesOf('forest'), 0.45)} />
        <path className={styles.heath} d={outline(tilesOf('hills'), 0.45)} />
        <path className={styles.scree} d={outline(tilesOf('mountains'), 0.45)} />
        <path className={styles.chequer} d={squares.join('')} />
        <path className={styles.verge} d={coast} />
      </g>
    </Plane>
  );
});
