import { archway, column, DOORWAY, drum, gable } from '../../kit/land/buildings.ts';
import { block } from '../../kit/land/ground.ts';
import { oak } from '../../kit/land/plants.ts';
import { type CitySize, rampart, settlements } from '../../kit/land/settlements.ts';
import { group, type Part, pair, times } from '../../kit/Part.ts';
import { GOLD } from '../../kit/palette.ts';
import { ball, cone, dome } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const MARBLE = '#fbf8ee';

function temple(color: string, size: CitySize): Part {
  const floor = 0.03 + size * 0.03;
  const pillar = (): Part => column(MARBLE, 0.02, 0.23);
  return group(
    times(size + 1, (step) =>
      block('#e6e0d0', 0.45 - step * 0.025, 0.03, 0.42 - step * 0.03).at(0, step * 0.03),
    ),
    group(
      block('#5d5a74', 0.24, 0.23, 0.2),
      times(5, (index) => pillar().at((index - 2) * 0.08, 0, 0.145)),
      pair((side) => times(3, (index) => pillar().at(side * 0.16, 0, 0.05 - index * 0.095))),
      block(MARBLE, 0.37, 0.035, 0.33).at(0, 0.23),
      gable(color, MARBLE, 0.36, 0.11, 0.29).at(0, 0.265),
      ball(GOLD, 0.024).at(0, 0.305, 0.15),
      size > 2 &&
        [-1, 0, 1].map((place) => cone(GOLD, 0.025, 0.08).at(place * 0.18, place ? 0.31 : 0.42, 0.15)),
    ).at(0, floor),
  );
}

function house(color: string, index: number): Part {
  return group(
    block(MARBLE, 0.16, 0.13),
    archway(DOORWAY, 0.05, 0.09).at(0, 0, 0.08),
    index % 3 === 1
      ? gable(color, MARBLE, 0.16, 0.05, 0.15).at(0, 0.13)
      : dome(color, 0.072).at(0, 0.13).size(1, 1.2, 1),
  );
}

export const model: SceneryModel = settlements('greeks', {
  earth: '#d9d2b4',
  landmark: temple,
  house,
  tree: () => oak('#7fa35c').size(0.75),
  wall: (_, length) => rampart('#e6e0d0', MARBLE, length),
  tower: (color) =>
    group(
      drum(MARBLE, 0.075, 0.24),
      dome(color, 0.078).at(0, 0.24).size(1, 1.2, 1),
      ball(GOLD, 0.018).at(0, 0.34),
    ),
});
