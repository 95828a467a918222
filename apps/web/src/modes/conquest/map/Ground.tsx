import {
  Atlas,
  type Coord,
  coordAt,
  type Terrain,
  type TerrainRows,
  xOf,
  yOf,
} from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { scatter } from '../../../art/scatter.ts';
import styles from './Ground.module.css';
import { outline, placeAt, TILE } from './geometry.ts';

/** The terrain, which never changes and so is drawn once. */
export const Ground = memo(function Ground({
  terrain,
  className,
}: {
  terrain: TerrainRows;
  className?: string;
}): ReactNode {
  const atlas = Atlas.of({ terrain });
  const [width, height] = [atlas.tiles.length / terrain.length, terrain.length];
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  const patchOf = (...kinds: Terrain[]): string =>
    outline(width, height, (x, y) =>
      kinds.some((kind) => kind === atlas.terrainAt(coordAt(clamp(x, width), clamp(y, height)))),
    );
  const lakes = patchOf('water');
  const squares = atlas.tiles
    .filter((at) => (xOf(at) + yOf(at)) % 2 === 0)
    .map((at) => `M${xOf(at) * TILE} ${yOf(at) * TILE}h${TILE}v${TILE}h${-TILE}z`);
  return (
    <svg
      className={clsx(styles.ground, className)}
      viewBox={`0 0 ${width * TILE} ${height * TILE}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path className={styles.meadow} d={outline(width, height, (x, y) => scatter(x, y, 1) < 0.35)} />
      <path className={styles.undergrowth} d={patchOf('forest')} />
      <path className={styles.scree} d={patchOf('hills', 'mountains')} />
      <path className={styles.chequer} d={squares.join('')} />
      <path className={styles.shore} d={lakes} />
      <path className={styles.lake} d={lakes} />
      {atlas.tiles.map((at) => (
        <g key={at} transform={placeAt(at)}>
          <Scenery terrain={atlas.terrainAt(at)} at={at} />
        </g>
      ))}
    </svg>
  );
});

function Scenery({ terrain, at }: { terrain: Terrain | undefined; at: Coord }): ReactNode {
  const vary = (salt: number, range: number): number => (scatter(xOf(at), yOf(at), salt) - 0.5) * range;
  switch (terrain) {
    case 'water':
      return <path className={styles.wave} d={`M${vary(2, 14) - 12} ${vary(3, 20)}q4-5 8 0t8 0t8 0`} />;
    case 'forest':
      return (
        <>
          <Pine x={vary(2, 8)} y={-1 + vary(3, 4)} scale={1 + vary(4, 0.25)} />
          <Pine x={-15 + vary(5, 4)} y={18 + vary(6, 6)} scale={0.9 + vary(7, 0.25)} />
          <Pine x={14 + vary(8, 4)} y={21 + vary(9, 5)} scale={0.95 + vary(10, 0.25)} />
        </>
      );
    case 'hills':
      return (
        <g transform={`translate(${vary(2, 4)} ${vary(3, 6)})`}>
          <path className={styles.hillShade} d="M-6 8q14-40 32 0z" />
          <path className={styles.hill} d="M-26 15q18-48 40 0z" />
          <path className={styles.hillShade} d="M-4-9q9 3 18 24H3q1-14-7-24z" />
        </g>
      );
    case 'mountains':
      return (
        <g transform={`translate(0 23) scale(1 ${1.05 + vary(2, 0.25)})`}>
          <path className={styles.rockShade} d="M2 0 16-30 30 0z" />
          <path className={styles.rock} d="M-29 0-5-48 20 0z" />
          <path className={styles.rockShade} d="M-5-48 20 0H1l-7-18 4-10z" />
          <path className={styles.snow} d="M-5-48 3-32l-5-2-4 6-3-6-5 3z" />
        </g>
      );
    default:
      return (
        <g transform={`translate(${vary(2, 36)} ${vary(3, 36)})`}>
          {vary(4, 1) > 0 && <path className={styles.tuft} d="m-4 0-2-5M0 0v-7m4 7 2-5" />}
          {vary(4, 1) < -0.35 && <path className={styles.flowers} d="M0 0h0m7 4h0m-10 3h0" />}
        </g>
      );
  }
}

function Pine({ x, y, scale }: { x: number; y: number; scale: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <ellipse className={styles.shadow} cy={3} rx={10} ry={3} />
      <path className={styles.pine} d="M0-28 7-15H4l7 15h-22l7-15h-3z" />
      <path className={styles.pineShade} d="M0-28 7-15H4l7 15H0z" />
    </g>
  );
}
