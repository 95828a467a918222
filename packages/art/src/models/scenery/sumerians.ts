import { archway, DOORWAY, stairs, taper } from '../../kit/land/buildings.ts';
import { block } from '../../kit/land/ground.ts';
import { bush, palm } from '../../kit/land/plants.ts';
import { type CitySize, rampart, settlements } from '../../kit/land/settlements.ts';
import { group, type Part, pair, times } from '../../kit/Part.ts';
import { GOLD } from '../../kit/palette.ts';
import { box, dome } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const CLAY = '#dda25c';
const PALE_CLAY = '#f0c888';

function ziggurat(color: string, size: CitySize): Part {
  const terraces = size === 1 ? 2 : 3;
  const rise = 0.125;
  const terrace = (level: number): Part => {
    const width = 0.48 - level * 0.125;
    return group(
      taper(CLAY, width, width - 0.035, rise - 0.03),
      block(color, width - 0.028, 0.028).at(0, rise - 0.032),
      block(PALE_CLAY, width - 0.04, 0.004).at(0, rise - 0.003),
      times(6 - 2 * level, (niche) =>
        block('#8f5c34', 0.02, 0.06, 0.02).at((niche - 2.5 + level) * 0.07, 0.015, width / 2 - 0.014),
      ),
      size > 2 &&
        level < 2 &&
        pair((side) =>
          bush()
            .at(side * (width / 2 - 0.05), rise, width / 2 - 0.05)
            .size(0.36),
        ),
    ).at(0, level * rise);
  };
  return group(
    group(times(terraces, terrace)).size(1, 1, 0.8),
    group(stairs('#fbe6b8', 0.075, terraces * rise, 0.24, 9)).at(0, 0, 0.06),
    group(
      block(color, 0.13, 0.08, 0.11),
      archway(DOORWAY, 0.045, 0.065).at(0, 0, 0.055),
      dome(GOLD, 0.055).at(0, 0.08),
    ).at(0, terraces * rise),
  );
}

function house(color: string): Part {
  return group(
    block(PALE_CLAY, 0.17, 0.12, 0.15),
    block(CLAY, 0.09, 0.19, 0.09).at(-0.042, 0, -0.032),
    block(color, 0.075, 0.008).at(-0.042, 0.19, -0.032),
    block(DOORWAY, 0.05, 0.08, 0.01).at(0, 0, 0.075),
    box(color, 0.15, 0.01, 0.055).at(0, 0.11, 0.095).turn(0.3),
  );
}

export const model: SceneryModel = settlements('sumerians', {
  earth: '#ecd698',
  landmark: ziggurat,
  house,
  tree: () => palm().size(1.1),
  wall: (_, length) => rampart(CLAY, PALE_CLAY, length),
  tower: (color) =>
    group(
      taper(color, 0.15, 0.125, 0.23),
      block(PALE_CLAY, 0.15, 0.03).at(0, 0.23),
      dome(GOLD, 0.05).at(0, 0.26),
    ),
});
