import { archway, flame } from '../../kit/land/buildings.ts';
import { around, flat, patch, scatter } from '../../kit/land/ground.ts';
import { bone, skull, tusk } from '../../kit/land/remains.ts';
import { rock } from '../../kit/land/rocks.ts';
import { group, type Part, pair } from '../../kit/Part.ts';
import type { SceneryModel } from '../Model.ts';

const STONE = '#9c8c84';

/** A cave of boulders behind a gate of tusks. */
function lair(): Part {
  return group(
    flat(patch('#8a6c48', 0.49), patch('#6b4f3a', 0.37).at(0, 0.004)),
    scatter(
      [
        [-0.29, -0.2, 1],
        [0.29, -0.2, 1],
        [0, -0.33, 1.2],
      ],
      () => rock(STONE, 0.19).size(1, 1.5, 1),
    ),
    pair((side) => rock('#a08d80', 0.16).at(side * 0.13, 0.3, -0.24)),
    archway('#1d1218', 0.32, 0.36, 0.2).at(0, 0, -0.15),
    flame().at(0.33, 0.02, 0.27).size(0.2),
    group(around(0.07, 7, () => rock(STONE, 0.028))).at(0.33, 0, 0.27),
    pair((side) =>
      tusk()
        .at(side * 0.36, 0, 0.08)
        .size(side * 0.5, 0.55, 0.5),
    ),
    skull().at(-0.3, 0, 0.3).turn(-0.4, 0.3).size(0.13),
    bone().at(0.08, 0, 0.39).turn(0, 0.6).size(0.2),
  );
}

export const model: SceneryModel = { 'lair-ogre': lair };
