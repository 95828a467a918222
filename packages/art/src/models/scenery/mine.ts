import { taper } from '../../kit/land/buildings.ts';
import { around, block, flat, patch } from '../../kit/land/ground.ts';
import { hill, rock } from '../../kit/land/rocks.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, INK, WOOD } from '../../kit/palette.ts';
import { ball, glowing } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const TIMBER = '#c08a4c';

function adit(): Part {
  return group(
    block(INK, 0.2, 0.24, 0.18),
    block('#8d8a94', 0.26, 0.03, 0.18).at(0, 0.24, -0.02),
    pair((side) => [
      block(TIMBER, 0.045, 0.25).at(side * 0.11, 0, 0.1),
      rock('#9d9aa4', 0.085).at(side * 0.19, 0, 0.03),
    ]),
    block(TIMBER, 0.32, 0.05, 0.06).at(0, 0.24, 0.1),
  );
}

function rails(): Parts {
  return [
    times(5, (sleeper) => block(WOOD, 0.19, 0.01, 0.03).at(0, 0, 0.08 + sleeper * 0.08)),
    pair((side) => block('#5b5f70', 0.016, 0.02, 0.42).at(side * 0.055, 0, 0.23)),
  ];
}

function nuggets(): Part {
  return group(
    around(0.035, 4, () => rock(glowing(GOLD, 0.25), 0.036)),
    rock(glowing('#ffe27a', 0.3), 0.04).at(0, 0.03),
  );
}

function cart(): Part {
  return group(
    taper('#6d7388', 0.13, 0.18, 0.1).at(0, 0.035),
    nuggets().at(0, 0.13),
    pair((side) => ball(INK, 0.034).at(side * 0.05, 0.03, 0.06)),
  );
}

function mine(): Part {
  return group(
    flat(patch('#bfa06a', 0.3).at(0, 0, 0.18), group(rails()).at(-0.1, 0.004, 0.02)),
    hill(0.4, 0.52).at(-0.09, 0, -0.2),
    hill(0.25, 0.32).at(0.25, 0, -0.04),
    adit().at(-0.1, 0, -0.02),
    cart().at(0.26, 0, 0.3).turn(0, -0.4).size(1.15),
    nuggets().at(-0.34, 0, 0.3),
  );
}

export const model: SceneryModel = { mine };
