import { sure } from '../../../records.ts';
import { type Coord, coordAt, stepsBetween, xOf, yOf } from './coords.ts';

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
  readonly #terrain = new Map<Coord, Terrain>();
  readonly #squares: Map<Coord, readonly Coord[]>[] = [];
  readonly #exits = new Map<Coord, readonly Coord[]>();
  readonly #width: number;

  private constructor(rows: TerrainRows) {
    rows.forEach((row, y) => {
      [...row].forEach((mark, x) => {
        this.#terrain.set(coordAt(x, y), sure(TERRAIN_BY_MARK.get(mark), `a terrain for "${mark}"`));
      });
    });
    this.tiles = [...this.#terrain.keys()];
    this.#width = this.tiles.length / rows.length;
  }

  /** Terrain never changes, so every state of a match shares one atlas. */
  static of({ terrain }: { terrain: TerrainRows }): Atlas {
    const atlas = Atlas.#known.get(terrain) ?? new Atlas(terrain);
    Atlas.#known.set(terrain, atlas);
    return atlas;
  }

  /** Undefined off the map. */
  terrainAt(at: Coord): Terrain | undefined {
    return this.#terrain.get(at);
  }

  /** The tiles at most `steps` from `at`, itself included. */
  within(at: Coord, steps: number): readonly Coord[] {
    this.#squares[steps] ??= new Map();
    const known = this.#squares[steps];
    let tiles = known.get(at);
    if (!tiles) {
      tiles = this.#rowsNear(at, steps).filter((tile) => Math.abs(xOf(tile) - xOf(at)) <= steps);
      known.set(at, tiles);
    }
    return tiles;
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

  #rowsNear(at: Coord, steps: number): Coord[] {
    return this.tiles.slice(Math.max(0, yOf(at) - steps) * this.#width, (yOf(at) + steps + 1) * this.#width);
  }
}

/** What a Worker builds on a tile, or has built. */
export function improvementAt(map: { readonly terrain: TerrainRows }, at: Coord): string {
  const terrain = Atlas.of(map).terrainAt(at);
  return IMPROVEMENTS[isLand(terrain) ? terrain : 'plains'];
}
