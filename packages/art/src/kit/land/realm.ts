import { type Color, CylinderGeometry, type Vector3 } from 'three';
import { group, type Part, type Parts, pair, times } from '../Part.ts';
import { SIDE_COLORS } from '../palette.ts';
import { glowing } from '../shapes.ts';
import { halo, lamp, mist, motes } from './air.ts';
import { archway, stairs } from './buildings.ts';
import { castle, cottage } from './castle.ts';
import { between, oneOf } from './chance.ts';
import { block, patch, scatter } from './ground.ts';
import { oak, pine } from './plants.ts';
import { tusk } from './remains.ts';
import { blend, crag, faceted, hill, peak, roughened } from './rocks.ts';
import { crystals } from './stage.ts';

const LAIR_LIGHT = '#c04aff';

/** A round of grass on a cliff, with its top at the origin. */
function plateau(width: number, depth: number, height: number): Part {
  const shape = roughened(new CylinderGeometry(1, 1.07, 1, 30, 2), 0.045);
  const colorAt = ({ y }: Vector3): Color =>
    y > 0.42 ? blend('#84c044', '#98d050', between(0, 1)) : blend('#8a6450', '#c09468', between(0, 1));
  return group(
    faceted(shape, colorAt)
      .at(0, -height / 2)
      .size(width, height, depth),
  );
}

function land(width: number, depth: number): Part {
  return group(
    plateau(width, depth, 1.8),
    patch(glowing('#f0d8a0', 0.2), 1.17).at(0, -1.3).size(width, 1, depth),
    patch(glowing('#4fd0d0', 0.3), 1.3).at(0, -1.4).size(width, 1, depth),
  );
}

function wood(x: number, z: number, reach: number, count: number): Parts {
  return times(count, () =>
    (between(0, 1) > 0.25 ? pine() : oak(oneOf('#58a83c', '#d8a030')))
      .at(x + between(-reach, reach), 0, z + between(-reach, reach) * 0.8)
      .size(between(4, 6.5)),
  );
}

function lair(): Part {
  return group(
    scatter(
      [
        [0, -2, 1.25],
        [-3.2, -1, 0.8],
        [3.3, -1, 0.9],
        [-4.8, 1, 0.45],
        [5, 1.5, 0.5],
      ],
      () => crag('#54446c', 3.4, 9.5),
    ),
    archway(glowing('#5a1490', 0.9), 2.3, 3.1, 2).at(0, 0, 1.4),
    pair((side) => [
      tusk()
        .at(side * 1.7, 0, 3)
        .size(side * 3.4, 4, 3.4),
      crystals(LAIR_LIGHT)
        .at(side * 3.6, 0, 3.6)
        .size(1.3),
    ]),
    halo(LAIR_LIGHT, 13, 0.4).at(0, 2, 6),
    halo('#ffd8ff', 2.4, 0.4).at(0, 1.2, 4),
    mist(LAIR_LIGHT, 15, 24, 0.55).at(0, 8, -6),
    motes('#f0b8ff', 14, 2, 2).at(0, 5, 3).size(4),
    lamp(LAIR_LIGHT, 24).at(0, 2, 4.5),
  );
}

/** An island about 65 wide, with a castle for each side and a lair. */
export function realm(): Part {
  return group(
    land(22, 17),
    land(12, 10).at(20, -0.05, 2),
    land(13, 10).at(-20, -0.05, 1),
    scatter(
      [
        [-12, -11, 1],
        [-18, -7, 0.85],
        [11, -12, 0.9],
        [15, -9, 0.7],
        [-23, -4, 0.5],
      ],
      () => peak(7.5, 13),
    ),
    plateau(8, 6, 2.4).at(0, 2.2, 3),
    group(stairs('#e8d4b0', 1.7, 2.2, 3.6, 4)).at(-0.9, 0, 8.2),
    block('#f0d488', 1.3, 0.1, 4).at(-0.5, 0, 13.6).turn(0, 0.25),
    scatter(
      [
        [10, 12.5, 1],
        [13.5, 10.5, 0.8],
        [-18.5, 7, 0.8],
      ],
      () => hill(3, 2),
    ),
    castle(SIDE_COLORS.blue).at(0, 2.2, 3.5).turn(0, -0.3).size(10),
    scatter(
      [
        [-6, 12, 1.2],
        [-3.8, 14, 1],
        [4, 13, 1.15],
        [6.5, 11.5, 1],
        [-9, 10.5, 1],
      ],
      () => cottage(SIDE_COLORS.blue).turn(0, between(-0.8, 0.8)),
    ),
    times(5, (row) => block('#ffd850', 0.65, 0.35, 4).at(-14.5 + row * 0.95, 0, 10.5)),
    castle(SIDE_COLORS.red).at(-25, 0, 5).turn(0, 0.4).size(5.2),
    lair().at(21, 0, 3),
    wood(-14, 3, 5, 36),
    wood(11.5, 5, 4.2, 34),
    wood(-30, 1, 2, 7),
    wood(29, 3, 2, 6),
  );
}
