import { between, variants } from '../../kit/land/chance.ts';
import { scatter } from '../../kit/land/ground.ts';
import { pine } from '../../kit/land/plants.ts';
import { peak, rock } from '../../kit/land/rocks.ts';
import { group, type Part } from '../../kit/Part.ts';
import type { SceneryModel } from '../Model.ts';

type Peak = readonly [x: number, z: number, radius: number, height: number];

const RANGES: readonly (readonly Peak[])[] = [
  [
    [-0.05, -0.1, 0.43, 1],
    [0.26, 0.16, 0.24, 0.56],
    [-0.27, 0.26, 0.2, 0.34],
  ],
  [
    [0.12, -0.12, 0.37, 0.9],
    [-0.19, 0.06, 0.3, 0.72],
    [0.22, 0.28, 0.22, 0.36],
  ],
  [
    [-0.14, -0.14, 0.35, 0.96],
    [0.18, 0.02, 0.29, 0.72],
    [-0.12, 0.26, 0.25, 0.42],
  ],
];

function mountains(peaks: readonly Peak[]): Part {
  return group(
    peaks.map(([x, z, radius, height]) => peak(radius, height, height > 0.5 ? 0.56 : 1).at(x, 0, z)),
    scatter(
      [
        [between(-0.1, 0.05), 0.42, 1],
        [0.38, 0.38, 0.7],
      ],
      () => rock('#9698ac', 0.05),
    ),
    pine().at(-0.38, 0, 0.4).size(0.5),
  );
}

export const model: SceneryModel = variants('mountains', RANGES, mountains);
