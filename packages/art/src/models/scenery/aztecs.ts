import { DOORWAY, flame, stairs, taper } from '../../kit/land/buildings.ts';
import { block } from '../../kit/land/ground.ts';
import { oak } from '../../kit/land/plants.ts';
import { type CitySize, rampart, settlements } from '../../kit/land/settlements.ts';
import { group, type Part, pair, times } from '../../kit/Part.ts';
import { GOLD } from '../../kit/palette.ts';
import { tube } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const STONE = '#f0e8c8';
const SHADE = '#a8ac90';

function pyramid(color: string, size: CitySize): Part {
  const tiers = size === 1 ? 3 : 4;
  const rise = 0.28 + size * 0.035;
  const step = rise / tiers;
  const tier = (level: number): Part => {
    const width = 0.46 - (level * 0.27) / (tiers - 1);
    return group(block(SHADE, width - 0.006, step), block(STONE, width, step * 0.3).at(0, step * 0.7)).at(
      0,
      level * step,
    );
  };
  return group(
    times(tiers, tier),
    group(stairs(color, 0.11, rise + 0.004, 0.21, 8)).at(0, 0, 0.09),
    block('#efe6c8', 0.14, 0.1, 0.12).at(0, rise),
    block(DOORWAY, 0.055, 0.075, 0.01).at(0, rise, 0.06),
    taper(color, 0.18, 0.13, 0.05).at(0, rise + 0.1),
    size > 1 &&
      tube(GOLD, 0.04, 0.04, 0.02, 10)
        .at(0, rise + 0.16, 0.04)
        .turn(Math.PI / 2),
    size > 2 &&
      pair((side) =>
        flame()
          .at(side * 0.16, rise / 2, 0.16)
          .size(0.11),
      ),
  );
}

function hut(color: string): Part {
  return group(
    block('#efe6c8', 0.15, 0.12),
    block(color, 0.156, 0.03),
    block(DOORWAY, 0.05, 0.08, 0.01).at(0, 0, 0.078),
    taper('#d9ae52', 0.19, 0.07, 0.09).at(0, 0.12),
    taper(color, 0.14, 0.03, 0.07).at(0, 0.165),
  );
}

export const model: SceneryModel = settlements('aztecs', {
  earth: '#bfa874',
  landmark: pyramid,
  house: hut,
  tree: () => oak('#1f9a5c').size(0.8),
  wall: (_, length) => rampart(SHADE, STONE, length),
  tower: (color) =>
    group(taper(STONE, 0.17, 0.12, 0.2), block(color, 0.14, 0.05).at(0, 0.2), flame().at(0, 0.25).size(0.12)),
});
