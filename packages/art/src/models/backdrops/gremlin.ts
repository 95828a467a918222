import { halo, lamp, mist, motes } from '../../kit/land/air.ts';
import { archway, drum } from '../../kit/land/buildings.ts';
import { between, oneOf } from '../../kit/land/chance.ts';
import { around, block, patch, scatter } from '../../kit/land/ground.ts';
import { deadTree, mushroom, tuft } from '../../kit/land/plants.ts';
import { crag } from '../../kit/land/rocks.ts';
import { stage } from '../../kit/land/stage.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { ball, glowing } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const BARK = '#3a3a52';
const PINK = '#ff4fa8';
const CYAN = '#2fd8f0';
const AMBER = '#ffab3a';

function toadstool(color: string, lean = between(-0.2, 0.13)): Part {
  return group(mushroom(color, 0.2).turn(-0.12, 0, lean), halo(color, 2, 0.13).at(-lean * 0.7, 0.72, 0.55));
}

/** The gremlin's house: a hollow trunk with a lit door. */
function hollow(): Part {
  const opening = (width: number, height: number): Part =>
    group(
      archway('#231c30', width + 0.2, height + 0.2, 0.5).at(0, -0.1),
      archway(glowing('#687818', 0.5), width, height, 0.52),
      halo('#c8f04a', width * 3.4, 0.35).at(0, height / 3, 0.9),
    );
  return group(
    crag('#4a4058', 1.9, 13),
    around(1.1, 7, () => crag('#4a4058', 0.6, 2.4).at(0, -0.3, 1).turn(-0.5), 0.5, 5.8),
    opening(0.95, 1.5).at(0, 0.1, 1.7),
    pair((side) => [
      opening(0.32, 0.45).at(side * 0.55, 2.3 + side * 0.2, 1.4),
      deadTree('#4a4058')
        .at(side * 0.6, 2.4)
        .size(5)
        .turn(0, 0, -side * 1.05),
    ]),
    lamp('#c8f04a', 9).at(0, 1.4, 3.6),
  );
}

function reeds(): Part {
  const reed = (height: number): Part =>
    group(drum('#3f7a52', 0.014, height), drum('#6b4430', 0.04, 0.2).at(0, height - 0.25))
      .at(between(-0.3, 0.3), 0)
      .turn(0, 0, between(-0.2, 0.13));
  return group(
    times(4, () => reed(between(0.8, 1.3))),
    times(3, () => tuft('#35785a').at(between(-0.3, 0.3), 0, 0.1).size(5, 7, 5)),
  );
}

function lilyPad(): Part {
  return drum(oneOf('#3f9a58', '#2f7a50'), between(0.12, 0.26), 0.02);
}

/** The bog lies all round the mossy bank where the fighters stand. */
function bog(): Parts {
  const tussock = (): Part =>
    group(
      ball(oneOf('#3f7050', '#35644c'), between(0.35, 0.6)).size(1.3, 0.25, 0.8),
      tuft('#5a9a5c').at(0, 0.08).size(between(1.5, 3.2)),
    );
  const moss = (): Part => patch(oneOf('#4a6e4c', '#3f6048', '#526a50'), between(0.4, 0.9));
  return [
    block(glowing('#0e6a74', 0.7), 50, 0.02, 40).at(0, -0.08, -10),
    times(90, () => lilyPad().at(between(-9, 9), -0.05, between(-9, 4))),
    group(patch('#44644a', 4.3), around(4.1, 44, tussock))
      .at(0, 0, 0.5)
      .size(1.08, 1, 1),
    times(26, (index) => moss().at(between(-3.4, 3.4), 0.003 + index * 0.0004, between(-2.4, 4))),
    times(5, (plank) =>
      block('#6b5040', 1.1, 0.07, 0.3)
        .at(between(-0.1, 0.1), 0.04, -3.8 - plank * 0.36)
        .turn(0, between(-0.1, 0.1)),
    ),
  ];
}

export const model: BackdropModel = () =>
  stage(
    { fog: '#0f3040', sky: '#7fa8e8', pool: '#e8ffd8' },
    bog(),
    halo('#2fb8b0', 26, 0.45).at(0, 1, -20),
    times(22, (index) =>
      deadTree('#10222f')
        .at(index * 1.5 - 16, 0, between(-17, -10))
        .size(between(5, 8), between(8, 11), 6),
    ),
    times(16, (index) =>
      toadstool(oneOf(PINK, CYAN, '#9a6aff'))
        .at(index * 1.5 - 11, 0, between(-13, -9))
        .size(between(0.7, 1.7)),
    ),
    times(9, (index) => mist('#5ad0c8', 8, 1.7, 0.2).at(index * 3 - 12, 0.8, between(-9.5, -8))),
    hollow().at(0, 0, -7.4),
    scatter(
      [
        [-4.4, -5.2, 3.9],
        [2.2, -4.9, 1.5],
        [6.1, -2.4, 1.1],
      ],
      () => toadstool(PINK),
    ),
    scatter(
      [
        [4.7, -5.4, 3.4],
        [-2.1, -4.8, 1.9],
        [-6.2, -2.8, 1.5],
      ],
      () => toadstool(CYAN),
    ),
    scatter(
      [
        [6.9, -4, 2.4],
        [-3.1, -3.8, 0.8],
        [2.8, -3.9, 0.7],
        [-5.4, -2.2, 0.6],
      ],
      () => toadstool(AMBER),
    ),
    lamp(PINK, 9).at(-4, 1.5, -2.4),
    lamp(CYAN, 8).at(4.2, 1.5, -2.6),
    pair((side) => [
      deadTree(BARK, 4)
        .at(side * 7.3, 0, -3.2)
        .size(6.5)
        .turn(0, 0, side * 0.15),
      times(5, (index) => reeds().at(side * (3 + index), 0, between(-4, -3.2))),
      reeds().at(side * 4, 0, 3.2),
      times(12, () =>
        tuft('#4a8a58')
          .at(side * between(1.5, 3.6), 0, between(-1.5, 2.5))
          .size(between(1, 1.8)),
      ),
      toadstool(side > 0 ? PINK : CYAN)
        .at(side * 3.5, 0, 3.6)
        .size(0.4),
    ]),
    times(36, () =>
      crag('#1f5048', 0.09, between(0.7, 1.8)).at(between(-8, 8), 5.2, between(-5.5, -3.5)).turn(Math.PI),
    ),
    motes('#e4ff7a', 46, 15, 3.4).at(0, 0.6, -3.8),
  );
