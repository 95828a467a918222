import { type Coord, coordAt, xOf, yOf } from './coords.ts';

/** The tiles of a rectangle, whatever lies on them. All maps of one size share it. */
export class Grid {
  static readonly #known = new Map<string, Grid>();

  /** Every tile, row by row. */
  readonly tiles: readonly Coord[];
  readonly #places: ReadonlyMap<Coord, number>;
  readonly #squares: Map<Coord, readonly Coord[]>[] = [];
  readonly #width: number;

  private constructor(width: number, height: number) {
    this.tiles = Array.from({ length: width * height }, (_, place) =>
      coordAt(place % width, Math.floor(place / width)),
    );
    this.#places = new Map(this.tiles.map((at, place) => [at, place]));
    this.#width = width;
  }

  static of(width: number, height: number): Grid {
    const grid = Grid.#known.get(`${width}×${height}`) ?? new Grid(width, height);
    Grid.#known.set(`${width}×${height}`, grid);
    return grid;
  }

  /** A tile's place in `tiles`, or -1 off the grid. */
  placeOf(at: Coord): number {
    return this.#places.get(at) ?? -1;
  }

  within(at: Coord, steps: number): readonly Coord[] {
    this.#squares[steps] ??= new Map();
    const known = this.#squares[steps];
    let tiles = known.get(at);
    if (!tiles) {
      tiles = this.#rowsNear(at, steps).filter((tile) => Math.abs(xOf(tile) - xOf(at)) <= steps);
      // Only its own tiles are cached: a grid is never freed, and an order may name any tile.
      if (this.#places.has(at)) known.set(at, tiles);
    }
    return tiles;
  }

  #rowsNear(at: Coord, steps: number): Coord[] {
    return this.tiles.slice(Math.max(0, yOf(at) - steps) * this.#width, (yOf(at) + steps + 1) * this.#width);
  }
}
