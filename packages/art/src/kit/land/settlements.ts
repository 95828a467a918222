import { group, type Part, type Parts, pair, times } from '../Part.ts';
import { GOLD, SIDE_COLORS } from '../palette.ts';
import { archway, banner, DOORWAY } from './buildings.ts';
import { block, flat, patch, type Spot, scatter } from './ground.ts';

export type CitySize = 1 | 2 | 3;

/** How one people builds. `color` is the side's. */
export interface Architecture {
  readonly earth: string;
  /** About 0.45 wide and at most 0.55 high. */
  landmark(color: string, size: CitySize): Part;
  /** About 0.2 wide. */
  house(color: string, index: number): Part;
  tree(): Part;
  /** A stretch of a capital's wall, along x. */
  wall(color: string, length: number): Parts;
  tower(color: string): Part;
}

const SIZES: readonly CitySize[] = [1, 2, 3];
/** Buildings show a corner, since a front alone looks flat. */
const TURN = -0.42;
/** From a capital's middle to its walls. */
const REACH = 0.4;

const HOUSES: Record<CitySize, readonly Spot[]> = {
  1: [
    [-0.25, 0.14, 1],
    [0.24, 0.2, 1],
  ],
  2: [
    [-0.33, 0.02, 1],
    [0.33, 0.1, 1],
    [-0.19, 0.29, 1],
    [0.15, 0.32, 0.95],
  ],
  3: [
    [-0.36, 0.04, 1.05],
    [0.36, 0.08, 1.05],
    [-0.29, 0.33, 1],
    [0.29, 0.35, 1],
    [0, 0.35, 0.9],
    [-0.35, -0.27, 1.1],
    [0.36, -0.25, 1.1],
  ],
};
const TREES: Record<CitySize, readonly Spot[]> = {
  1: [[0.28, -0.12, 1]],
  2: [
    [0.31, -0.22, 1.05],
    [-0.32, -0.24, 1],
  ],
  3: [[0.22, -0.4, 1.2]],
};
const WALLED_HOUSES: readonly Spot[] = [
  [-0.23, 0.2, 0.85],
  [0.23, 0.22, 0.85],
  [-0.29, -0.02, 0.8],
  [0.3, 0.02, 0.8],
];

/** A wall with battlements, along x. */
export function rampart(stone: string, merlons: string, length: number): Parts {
  const count = Math.round(length / 0.085);
  return [
    block(stone, length, 0.12, 0.055),
    times(count, (index) =>
      block(merlons, 0.048, 0.035, 0.058).at(((index + 0.5) / count - 0.5) * length, 0.12),
    ),
  ];
}

function city(style: Architecture, color: string, size: CitySize): Part {
  return group(
    flat(patch(style.earth, 0.36 + size * 0.045)),
    style
      .landmark(color, size)
      .at(0, 0, -0.12)
      .turn(0, TURN)
      .size(0.76 + size * 0.11),
    scatter(HOUSES[size], (index) => style.house(color, index).turn(0, index % 2 ? TURN : -TURN)),
    scatter(TREES[size], style.tree),
  );
}

function capital(style: Architecture, color: string, size: CitySize): Part {
  const wall = (): Part => group(style.wall(color, 2 * REACH));
  return group(
    flat(block(style.earth, 2 * REACH + 0.1, 0.004)),
    style
      .landmark(color, size)
      .at(0, 0, -0.09)
      .turn(0, TURN)
      .size(0.92 + size * 0.08, 1.02 + size * 0.1, 1.08),
    scatter(WALLED_HOUSES.slice(0, 2 * size - 2), (index) => style.house(color, index).turn(0, TURN)),
    scatter(size === 1 ? WALLED_HOUSES.slice(0, 2) : [[-0.24, -0.3, 1.5]], style.tree),
    pair((side) => [
      wall().at(0, 0, side * REACH),
      wall()
        .at(side * REACH, 0)
        .turn(0, Math.PI / 2),
      pair((end) =>
        style
          .tower(color)
          .at(side * REACH, 0, end * REACH)
          .size(1, 0.85 + size * 0.1, 1),
      ),
    ]),
    group(archway(GOLD, 0.19, 0.22, 0.08), archway(DOORWAY, 0.125, 0.18, 0.09)).at(0, 0, REACH),
    banner(color, 0.6).at(0.22, 0, -0.36).size(1.18),
  );
}

/** Every city and capital of a faction, at each size and in each side's colour. */
export function settlements(faction: string, style: Architecture): Record<string, () => Part> {
  const pictures = Object.entries({ city, capital }).flatMap(([kind, build]) =>
    SIZES.flatMap((size) =>
      Object.entries(SIDE_COLORS).map(([side, color]) => [
        `${kind}-${faction}-${size}-${side}`,
        (): Part => build(style, color, size),
      ]),
    ),
  );
  return Object.fromEntries(pictures);
}
