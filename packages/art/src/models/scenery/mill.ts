import { DOORWAY, drum, gable } from '../../kit/land/buildings.ts';
import { block, flat, patch, scatter } from '../../kit/land/ground.ts';
import { pine } from '../../kit/land/plants.ts';
import { group, type Part, times } from '../../kit/Part.ts';
import { STEEL, WOOD } from '../../kit/palette.ts';
import { box, tube } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const HEARTWOOD = '#f3d49a';

function log(): Part {
  return group(tube(WOOD, 0.042, 0.042, 0.26), tube(HEARTWOOD, 0.033, 0.033, 0.266)).turn(Math.PI / 2);
}

function woodpile(): Part {
  return group(
    times(3, (row) =>
      times(3 - row, (index) => log().at((index - 1 + row / 2) * 0.086, 0.042 + row * 0.074)),
    ),
  );
}

function stump(): Part {
  return group(drum(WOOD, 0.055, 0.06), drum(HEARTWOOD, 0.045, 0.064));
}

function axe(): Part {
  return group(drum('#c99a5b', 0.011, 0.2), box(STEEL, 0.09, 0.06, 0.015).at(-0.025, 0.02)).turn(0, 0, -0.7);
}

function cabin(): Part {
  return group(
    times(4, (course) => block(course % 2 ? '#a8703c' : '#8f5c30', 0.27, 0.045, 0.24).at(0, course * 0.045)),
    gable('#dba55a', '#a8703c', 0.27, 0.14, 0.24).at(0, 0.18),
    block(DOORWAY, 0.08, 0.14, 0.01).at(0, 0, 0.12),
  );
}

/** A lumber camp in a clearing. */
function mill(): Part {
  return group(
    flat(patch('#6aa947', 0.48), patch('#c9ab72', 0.36).at(0, 0.004, 0.1)),
    scatter(
      [
        [-0.33, -0.26, 1.1],
        [0, -0.34, 1.1],
        [0.31, -0.26, 1.15],
        [0.36, 0, 0.85],
      ],
      () => pine(),
    ),
    cabin().at(-0.17, 0, -0.02).turn(0, 0.4),
    woodpile().at(0.25, 0, 0.28).turn(0, -0.45),
    group(stump(), axe().at(0.01, 0.07)).at(-0.3, 0, 0.32),
    stump().at(-0.08, 0, 0.39).size(0.8),
  );
}

export const model: SceneryModel = { mill };
