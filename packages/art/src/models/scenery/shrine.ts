import { column, drum, taper } from '../../kit/land/buildings.ts';
import { around, block } from '../../kit/land/ground.ts';
import { group, type Part, pair } from '../../kit/Part.ts';
import { SIDE_COLORS } from '../../kit/palette.ts';
import { ball, cone, glowing } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const MARBLE = '#f4efe2';

function relic(): Part {
  const light = glowing('#ffcf3f', 0.45);
  return group(
    taper(MARBLE, 0.16, 0.11, 0.1),
    cone(light, 0.09, 0.2, 5).at(0, 0.38),
    cone(light, 0.09, 0.14, 5).at(0, 0.21).turn(0, 0, Math.PI),
  ).at(0, 0.08);
}

function round(color: string): Part {
  const pillar = (): Part => group(column(MARBLE, 0.032, 0.32), ball(color, 0.058).at(0, 0.37));
  return group(
    drum('#cfc8b8', 0.43, 0.04, 20),
    drum(color, 0.37, 0.075, 20),
    drum(MARBLE, 0.25, 0.08, 20),
    group(around(0.32, 5, pillar, 0.55, 2 * Math.PI - 0.55)).at(0, 0.07),
    relic(),
  );
}

function square(color: string): Part {
  const pylon = (): Part =>
    group(taper(MARBLE, 0.1, 0.075, 0.32), taper(color, 0.12, 0.12, 0.09).at(0, 0.32));
  return group(
    block('#cfc8b8', 0.7, 0.04),
    block(color, 0.62, 0.075),
    block(MARBLE, 0.36, 0.08),
    pair((x) => pair((z) => pylon().at(x * 0.26, 0.07, z * 0.26))),
    relic(),
  ).turn(0, -0.3);
}

export const model: SceneryModel = {
  'shrine-blue': () => round(SIDE_COLORS.blue),
  'shrine-red': () => square(SIDE_COLORS.red),
};
