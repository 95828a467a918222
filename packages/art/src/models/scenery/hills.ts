import { variants } from '../../kit/land/chance.ts';
import { type Spot, scatter } from '../../kit/land/ground.ts';
import { hill, rock } from '../../kit/land/rocks.ts';
import { group, type Part } from '../../kit/Part.ts';
import type { SceneryModel } from '../Model.ts';

const DOWNS: readonly (readonly Spot[])[] = [
  [
    [-0.13, -0.17, 1.15],
    [0.19, 0.08, 0.95],
    [-0.19, 0.3, 0.78],
  ],
  [
    [0.13, -0.17, 1.15],
    [-0.2, 0.05, 0.92],
    [0.15, 0.3, 0.85],
  ],
  [
    [-0.2, -0.2, 0.92],
    [0.2, -0.13, 0.92],
    [-0.02, 0.22, 1.15],
  ],
];

function hills(spots: readonly Spot[]): Part {
  // The stones lie across from the nearest hill.
  const side = -Math.sign(spots.at(-1)?.[0] ?? 1);
  return group(
    scatter(spots, () => hill(0.32, 0.35)),
    scatter(
      [
        [side * 0.3, 0.37, 1],
        [side * 0.39, 0.4, 0.6],
      ],
      () => rock('#b9b4a6', 0.055),
    ),
  );
}

export const model: SceneryModel = variants('hills', DOWNS, hills);
