import { archway, column, flame, gable } from '../../kit/land/buildings.ts';
import { between } from '../../kit/land/chance.ts';
import { block, flat, patch, scatter } from '../../kit/land/ground.ts';
import { deadTree } from '../../kit/land/plants.ts';
import { gravestone, skull } from '../../kit/land/remains.ts';
import { group, type Part, pair } from '../../kit/Part.ts';
import { glowing } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const STONE = '#9a9db5';
const GHOSTLIGHT = '#3fe8b4';

function tomb(): Part {
  return group(
    block('#74778f', 0.46, 0.04, 0.3),
    block('#7f829b', 0.36, 0.34, 0.2),
    gable('#74689a', STONE, 0.42, 0.15, 0.24).at(0, 0.34),
    pair((side) => column(STONE, 0.026, 0.32).at(side * 0.165, 0.03, 0.12)),
    archway(glowing('#17a583', 0.8), 0.17, 0.26).at(0, 0.04, 0.1),
    skull().at(0, 0.35, 0.11).size(0.1),
  );
}

/** A tomb in its graveyard. */
function lair(): Part {
  return group(
    flat(patch('#66705f', 0.49), patch('#5a5a72', 0.39).at(0, 0.004)),
    tomb().at(0, 0, -0.25),
    deadTree('#4a3c48').at(0.3, 0, -0.22).size(0.34, 0.6, 0.34),
    scatter(
      [
        [-0.36, -0.08, 0.23],
        [0.37, 0.14, 0.2],
        [-0.32, 0.28, 0.18],
      ],
      () => gravestone(STONE).turn(-0.2, 0, between(-0.2, 0.2)),
    ),
    flame(GHOSTLIGHT, '#e0fff4').at(0.26, 0, 0.36).size(0.15),
  );
}

export const model: SceneryModel = { 'lair-skeleton': lair };
