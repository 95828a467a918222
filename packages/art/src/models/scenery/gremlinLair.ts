import { flat, patch, scatter } from '../../kit/land/ground.ts';
import { mushroom, tuft } from '../../kit/land/plants.ts';
import { group, type Part } from '../../kit/Part.ts';
import { glowing } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

/** A bog in a ring of toadstools. None is pink, since the gremlin would vanish against it. */
function lair(): Part {
  return group(
    flat(
      patch('#3f7058', 0.49),
      patch('#27504f', 0.39).at(0, 0.004),
      patch(glowing('#2fb89a', 0.2), 0.24).at(0, 0.008, 0.12),
    ),
    scatter(
      [
        [-0.21, -0.22, 0.48],
        [0.37, 0.26, 0.2],
      ],
      () => mushroom('#f5a33a', 0.15).turn(-0.3, 0, 0.08),
    ),
    scatter(
      [
        [0.27, -0.18, 0.43],
        [-0.38, 0.12, 0.23],
      ],
      () => mushroom('#22b8d0', 0.15).turn(-0.3, 0, -0.1),
    ),
    scatter(
      [
        [0.05, -0.38, 0.34],
        [-0.28, 0.34, 0.14],
      ],
      () => mushroom('#a8dc48', 0.15).turn(-0.3),
    ),
    scatter(
      [
        [0.4, 0.04, 1.8],
        [0.22, 0.4, 1.2],
      ],
      () => tuft('#7cc26a'),
    ),
  );
}

export const model: SceneryModel = { 'lair-gremlin': lair };
