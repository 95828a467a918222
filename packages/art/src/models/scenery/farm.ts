import { drum, gable } from '../../kit/land/buildings.ts';
import { between, oneOf, variants } from '../../kit/land/chance.ts';
import { block, flat } from '../../kit/land/ground.ts';
import { group, type Part, type Parts, times } from '../../kit/Part.ts';
import { LEATHER } from '../../kit/palette.ts';
import { ball, cone, glowing } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const STRAW = '#efc44e';

function wheat(z: number, from: number, count: number): Parts {
  return times(count, (index) =>
    times(2, (rank) =>
      ball(glowing(oneOf(STRAW, '#f9d964', '#e8b640'), 0.22), 0.034, 0)
        .size(0.85, 2.3, 0.85)
        .at(from + (index + rank / 2) * 0.052, between(0.06, 0.08), z + rank * 0.05)
        .turn(0, 0, between(-0.25, 0)),
    ),
  );
}

function greens(z: number): Parts {
  return [
    block('#7d5230', 0.76, 0.015, 0.09).at(0, 0, z),
    times(6, (index) =>
      ball(index % 3 === 1 ? '#f08a2c' : '#69c04a', 0.045).at(-0.31 + index * 0.124, 0.04, z),
    ),
  ];
}

function fence(): Parts {
  return [
    times(6, (post) => block('#d9b47c', 0.022, 0.11).at(-0.4 + post * 0.16, 0, -0.42)),
    block('#d9b47c', 0.82, 0.02, 0.012).at(0, 0.065, -0.42),
  ];
}

function haystack(): Part {
  return group(drum('#d9a93c', 0.1, 0.09), cone(STRAW, 0.115, 0.16, 9).at(0, 0.17));
}

function barn(): Part {
  return group(
    block('#f0e0bd', 0.2, 0.15),
    gable('#a8703c', '#f0e0bd', 0.2, 0.11, 0.2).at(0, 0.15),
    block(LEATHER, 0.08, 0.11, 0.01).at(0, 0, 0.1),
  ).turn(0, 0.4);
}

function farm(mixed: boolean): Part {
  const soil = [block('#ad8648', 0.86, 0.006, 0.78), block('#ad8648', 0.8, 0.006, 0.85)];
  if (mixed)
    return group(
      flat(soil, fence(), wheat(-0.3, -0.06, 9), wheat(-0.11, -0.06, 9), greens(0.13), greens(0.31)),
      barn().at(-0.26, 0, -0.22),
    );
  return group(
    flat(
      soil,
      fence(),
      wheat(-0.29, -0.37, 10),
      [-0.08, 0.12, 0.32].map((z) => wheat(z, -0.37, 15)),
    ),
    haystack().at(0.29, 0, -0.27),
  );
}

export const model: SceneryModel = variants('farm', [false, true], farm);
