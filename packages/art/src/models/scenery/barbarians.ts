import { archway, DOORWAY, drum, gable, taper } from '../../kit/land/buildings.ts';
import { between } from '../../kit/land/chance.ts';
import { around, block } from '../../kit/land/ground.ts';
import { pine } from '../../kit/land/plants.ts';
import { type CitySize, settlements } from '../../kit/land/settlements.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, WOOD } from '../../kit/palette.ts';
import { box, cone, tube } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const TIMBER = '#ad7642';
const THATCH = '#e0b858';
const PALE_WOOD = '#d9b076';

function longhouse(color: string, width: number, length: number): Part {
  const wall = width * 0.42;
  const rise = width * 0.78;
  const horn = (side: number): Part =>
    box(BONE, width * 0.07, width * 1.3, width * 0.07)
      .at(side * width * 0.17, rise * 0.72)
      .turn(0, 0, side * 0.57);
  return group(
    block(TIMBER, width, wall, length),
    group(
      gable(color, TIMBER, width, rise, length),
      block(PALE_WOOD, width * 0.1, width * 0.07, length * 1.05).at(0, rise),
      pair((end) => group(pair(horn)).at(0, 0, end * (length / 2 + width * 0.08))),
    ).at(0, wall),
    archway(DOORWAY, width * 0.3, width * 0.55).at(0, 0, length / 2),
  );
}

function palisade(length: number, height = 0.14): Parts {
  const count = Math.round(length / 0.05);
  return times(count, (index) =>
    group(
      drum(index % 2 ? TIMBER : WOOD, 0.026, height, 6),
      cone(PALE_WOOD, 0.026, 0.06).at(0, height + 0.03),
    ).at(((index + 0.5) / count - 0.5) * length, between(-0.02, 0)),
  );
}

function hall(color: string, size: CitySize): Part {
  return group(
    longhouse(color, 0.28, 0.36).size(1, 0.9 + size * 0.1, 1),
    size > 1 &&
      longhouse(color, 0.18, 0.46)
        .at(0, 0, -0.04)
        .turn(0, Math.PI / 2),
    size > 2 && longhouse(color, 0.14, 0.16).at(0, 0.33, -0.02),
    pair((side) =>
      tube(GOLD, 0.03, 0.03, 0.015, 8)
        .at(side * 0.095, 0.08, 0.185)
        .turn(Math.PI / 2),
    ),
    group(around(0.31, 6, () => palisade(0.15), 1.7, 5.3)).at(0, 0, 0.04),
  );
}

export const model: SceneryModel = settlements('barbarians', {
  earth: '#a68a5c',
  landmark: hall,
  house: (color, index) => longhouse(index % 3 === 1 ? color : THATCH, 0.14, 0.18),
  tree: () => pine().size(0.7),
  wall: (_, length) => palisade(length, 0.12),
  tower: (color) =>
    group(
      taper(WOOD, 0.13, 0.09, 0.2),
      block(PALE_WOOD, 0.14, 0.06).at(0, 0.18),
      taper(color, 0.16, 0, 0.12).at(0, 0.26),
    ),
});
