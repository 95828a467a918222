import { sure } from '../../../records.ts';
import { type Coord, stepsBetween } from './coords.ts';
import { Grid } from './Grid.ts';

export const TERRAIN_MARKS = { plains: '.', hills: 'n', forest: 'f', water: '~', mountains: '^' } as const;

export type Terrain = keyof typeof TERRAIN_MARKS;
export type LandTerrain = Exclude<Terrain, 'water' | 'mountains'>;
/** One string a row, one mark a tile. */
export type TerrainRows = readonly string[];

export const IMPROVEMENTS: Record<LandTerrain, string> = {
  plains: 'farm',
  hills: 'mine',
  forest: 'lumber camp',
};

const TERRAIN_BY_MARK = new Map<string | undefined, Terrain>(
  Object.entries(TERRAIN_MARKS).map(([terrain, mark]) => [mark, terrain as Terrain]),
);

export function isLand(terrain: Terrain | undefined): terrain is LandTerrain {
  return terrain !== undefined && terrain !== 'water' && terrain !== 'mountains';
}

/** The geometry of one map. */
export class Atlas {
  static readonly #known = new WeakMap<TerrainRows, Atlas>();

  /** Every tile, row by row. */
  readonly tiles: readonly Coord[];
  readonly #grid: Grid;
  /** In the order of `tiles`. */
  readonly #terrain: readonly Terrain[];
  readonly #exits = new Map<Coord, readonly Coord[]>();

  private constructor(rows: TerrainRows) {
    this.#grid = Grid.of(rows[0]?.length ?? 0, rows.length);
    this.tiles = this.#grid.tiles;
    this.#terrain = [...rows.join('')].map((mark) =>
      sure(TERRAIN_BY_MARK.get(mark), `a terrain for "${mark}"`),
    );
  }

  /** Terrain never changes, so every state of a match shares one atlas. */
  static of({ terrain }: { terrain: TerrainRows }): Atlas {
    let atlas = Atlas.#known.get(terrain);
    if (!atlas) {
      atlas = new Atlas(terrain);
      Atlas.#known.set(terrain, atlas);
    }
    return atlas;
  }

  /** Undefined off the map. */
  terrainAt(at: Coord): Terrain | undefined {
    const place = this.#grid.placeOf(at);
    return place < 0 ? undefined : this.#terrain[place];
  }

  /** The tiles at most `steps` from `at`, itself included. */
  within(at: Coord, steps: number): readonly Coord[] {
    return this.#grid.within(at, steps);
  }

  /** The land one step from `at`. */
  exits(at: Coord): readonly Coord[] {
    let tiles = this.#exits.get(at);
    if (!tiles) {
      tiles = this.within(at, 1).filter(
        (tile) => stepsBetween(tile, at) === 1 && isLand(this.terrainAt(tile)),
      );
      this.#exits.set(at, tiles);
    }
    return tiles;
  }

  /** For each tile that can be walked to from `start`, the tile before it on a shortest way. */
  ways(start: Coord, isBlocked: (at: Coord) => boolean): Map<Coord, Coord> {
    const cameFrom = new Map([[start, start]]);
    for (const at of cameFrom.keys()) {
      for (const next of this.exits(at)) {
        if (!cameFrom.has(next) && !isBlocked(next)) cameFrom.set(next, at);
      }
    }
    return cameFrom;
  }
}

/** What a Worker builds on a tile, or has built. */
export function improvementAt(map: { readonly terrain: TerrainRows }, at: Coord): string {
  const terrain = Atlas.of(map).terrainAt(at);
  return IMPROVEMENTS[isLand(terrain) ? terrain : 'plains'];
}
