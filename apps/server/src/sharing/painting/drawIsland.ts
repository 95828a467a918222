import { SCENERY, TILE_DEPTH } from '@lairlands/art/frames';
import type { IslandTile } from '../Preview.ts';
import type { Sprites } from './Sprites.ts';
import { COLOURS, TINTS, tag } from './svg.ts';

/** A tile's width in the island's own drawing. */
const TILE = 100;
const DEPTH = TILE * TILE_DEPTH;
const CLIFF = 34;

function squares(tiles: readonly IslandTile[]): string {
  return tiles.map(({ x, y }) => `M${x * TILE} ${y * DEPTH}h${TILE}v${DEPTH}h${-TILE}z`).join('');
}

function standingOn({ x, y, scenery, troops }: IslandTile, sprites: Sprites): string {
  const [cx, cy] = [(x + 0.5) * TILE, (y + 0.5) * DEPTH];
  const size = SCENERY.span * TILE;
  const box = { x: cx - size / 2, y: cy - size * SCENERY.foot, width: size, height: size };
  const ring = { stroke: COLOURS.text, 'stroke-width': 8 };
  return (
    (scenery ? tag('image', { ...box, href: sprites.scenery(scenery) }) : '') +
    (troops ? tag('circle', { cx, cy: cy + 8, r: 23, fill: TINTS[troops], ...ring }) : '')
  );
}

/** A small map, centred on the origin and as large as fits. */
export function drawIsland(
  tiles: readonly IslandTile[],
  sprites: Sprites,
  width: number,
  height: number,
): string {
  const [xs, ys] = [tiles.map(({ x }) => x * TILE), tiles.map(({ y }) => y * DEPTH)];
  const [left, right] = [Math.min(...xs), Math.max(...xs) + TILE];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys) + DEPTH];
  const scale = Math.min(width / (right - left), height / (bottom - top));
  const land = (colour: string, swell: number, drop: number, opacity = 1): string =>
    tag('path', {
      d: squares(tiles),
      fill: colour,
      stroke: colour,
      'stroke-width': swell,
      'stroke-linejoin': 'round',
      transform: `translate(0 ${drop})`,
      opacity,
    });
  const tinted = (fill: string, opacity: number, test: (tile: IslandTile) => boolean): string =>
    tag('path', { d: squares(tiles.filter(test)), fill, opacity });
  return tag(
    'g',
    { transform: `scale(${scale}) translate(${-(left + right) / 2} ${-(top + bottom) / 2})` },
    land(COLOURS.shallows, 150, CLIFF, 0.25),
    land(COLOURS.shallows, 70, CLIFF, 0.8),
    land(COLOURS.earth, 24, CLIFF),
    land(COLOURS.grass, 24, 0),
    tinted(COLOURS.ink, 0.05, ({ x, y }) => (x + y) % 2 === 0),
    tinted(TINTS.blue, 0.6, ({ owner }) => owner === 'blue'),
    tinted(TINTS.red, 0.6, ({ owner }) => owner === 'red'),
    ...tiles.map((tile) => standingOn(tile, sprites)),
  );
}
