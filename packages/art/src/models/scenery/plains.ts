import { oneOf, variants } from '../../kit/land/chance.ts';
import { flat, type Spot, scatter } from '../../kit/land/ground.ts';
import { flower, tuft } from '../../kit/land/plants.ts';
import { rock } from '../../kit/land/rocks.ts';
import { group, type Part } from '../../kit/Part.ts';
import type { SceneryModel } from '../Model.ts';

interface Meadow {
  readonly tufts: readonly Spot[];
  readonly flowers: readonly Spot[];

  readonly stones: readonly Spot[];
}

const MEADOWS: readonly Meadow[] = [
  {
    tufts: [
      [-0.27, -0.2, 1],
      [0.25, 0.28, 1.1],
      [0.33, 0.22, 0.7],
    ],
    flowers: [],

    stones: [],
  },
  {
    tufts: [
      [0.28, -0.22, 0.9],
      [-0.2, 0.32, 0.8],
    ],
    flowers: [
      [-0.3, 0.24, 1.1],
      [-0.33, 0.36, 0.9],
      [0.19, -0.27, 0.9],
    ],

    stones: [],
  },
  {
    tufts: [
      [-0.28, 0.26, 1],
      [0.2, -0.26, 0.8],
    ],
    flowers: [[-0.19, 0.32, 1]],

    stones: [
      [0.29, -0.2, 1],
      [0.35, -0.14, 0.55],
    ],
  },
];

function plains({ tufts, flowers, stones }: Meadow): Part {
  return group(
    flat(
      scatter(tufts, () => tuft('#6fb043')),
      scatter(flowers, () => flower(oneOf('#fffbe8', '#ffe27a'))),
      scatter(stones, () => rock('#b4b9a4', 0.04)),
    ),
  );
}

export const model: SceneryModel = variants('plains', MEADOWS, plains);
