import { oneOf, variants } from '../../kit/land/chance.ts';
import { flat, patch, type Spot, scatter } from '../../kit/land/ground.ts';
import { oak, pine } from '../../kit/land/plants.ts';
import { group, type Part } from '../../kit/Part.ts';
import type { SceneryModel } from '../Model.ts';

interface Wood {
  readonly pines: readonly Spot[];
  readonly oaks: readonly Spot[];
}

// The tall trees are at the back, where they hide nobody.
const WOODS: readonly Wood[] = [
  {
    pines: [
      [-0.32, -0.25, 1.1],
      [-0.04, -0.29, 1.16],
      [0.3, -0.24, 1.15],
      [0.13, -0.02, 1],
      [-0.2, 0.04, 0.95],
      [0.35, 0.2, 0.85],
      [-0.35, 0.33, 0.75],
      [-0.06, 0.32, 0.72],
    ],
    oaks: [[0.19, 0.38, 0.65]],
  },
  {
    pines: [
      [-0.28, -0.28, 1.2],
      [0.33, -0.22, 1.1],
      [-0.06, -0.02, 1.05],
      [0.2, 0.1, 0.95],
      [0.35, 0.36, 0.72],
      [-0.16, 0.36, 0.7],
    ],
    oaks: [
      [0.04, -0.3, 1.25],
      [-0.33, 0.12, 0.95],
      [0.08, 0.37, 0.7],
    ],
  },
  {
    pines: [
      [0.02, -0.29, 1.16],
      [0.32, -0.27, 1.05],
      [-0.13, -0.02, 1],
      [-0.35, 0.15, 0.85],
      [0.06, 0.28, 0.82],
      [0.33, 0.37, 0.68],
    ],
    oaks: [
      [-0.3, -0.27, 1.15],
      [0.27, 0.04, 1],
      [-0.22, 0.38, 0.7],
    ],
  },
];

function forest({ pines, oaks }: Wood): Part {
  return group(
    flat(patch('#6aa947', 0.48)),
    scatter(pines, () => pine()),
    scatter(oaks, () => oak(oneOf('#3f9c45', '#58a83c'))),
  );
}

export const model: SceneryModel = variants('forest', WOODS, forest);
