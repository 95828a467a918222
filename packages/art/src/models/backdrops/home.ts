import {
  type Color,
  CylinderGeometry,
  DirectionalLight,
  Fog,
  HemisphereLight,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  type Vector3,
} from 'three';
import { halo, lamp, motes } from '../../kit/land/air.ts';
import { archway } from '../../kit/land/buildings.ts';
import { castle, cottage } from '../../kit/land/castle.ts';
import { between, oneOf } from '../../kit/land/chance.ts';
import { block, patch, scatter } from '../../kit/land/ground.ts';
import { bush, flower, oak, pine, tuft } from '../../kit/land/plants.ts';
import { tusk } from '../../kit/land/remains.ts';
import { blend, crag, faceted, peak, rock, roughened } from '../../kit/land/rocks.ts';
import { cloud, skyOf } from '../../kit/land/sky.ts';
import { crystals } from '../../kit/land/stage.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { SIDE_COLORS } from '../../kit/palette.ts';
import { glowing } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const HAZE = '#ffd2a0';
const LAIR_LIGHT = '#c04aff';

/** A round of grass on a cliff, with its top at the origin. */
function plateau(width: number, depth: number, height: number): Part {
  const shape = roughened(new CylinderGeometry(1, 1.07, 1, 30, 2), 0.045);
  const colorAt = ({ y }: Vector3): Color =>
    y > 0.42 ? blend('#7ab840', '#90c84c', between(0, 1)) : blend('#8a6450', '#c09468', between(0, 1));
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
    archway(glowing(LAIR_LIGHT, 1.2), 2.3, 3.1, 2).at(0, 0, 1.4),
    pair((side) => [
      tusk()
        .at(side * 1.7, 0, 3)
        .size(side * 3.4, 4, 3.4),
      crystals(LAIR_LIGHT)
        .at(side * 3.6, 0, 3.6)
        .size(1.3),
    ]),
    halo(LAIR_LIGHT, 13, 0.55).at(0, 2, 6),
    halo('#ffd8ff', 3, 0.7).at(0, 1.2, 4),
    lamp(LAIR_LIGHT, 50).at(0, 2, 4.5),
  );
}

function realm(): Part {
  return group(
    land(22, 17),
    land(12, 10).at(20, -0.05, 2),
    land(13, 10).at(-20, -0.05, 1),
    scatter(
      [
        [-9, -11, 1.15],
        [-17, -7, 0.85],
        [8, -12, 1],
        [15, -9, 0.7],
        [-23, -4, 0.5],
      ],
      () => peak(7.5, 13),
    ),
    plateau(8, 6, 2.4).at(0, 2.2, 3),
    castle(SIDE_COLORS.blue).at(0, 2.2, 3.5).turn(0, -0.3).size(9.6),
    scatter(
      [
        [-6, 12, 1.2],
        [-3.4, 14, 1],
        [4, 13, 1.15],
        [6.5, 11.5, 1],
        [-9, 10.5, 1],
      ],
      () => cottage(SIDE_COLORS.blue).turn(0, between(-0.8, 0.8)),
    ),
    times(5, (row) =>
      block('#f4c844', 4.6, 0.35, 0.6)
        .at(-12.5, 0, 8.5 + row)
        .turn(0, 0.1),
    ),
    castle(SIDE_COLORS.red).at(-25, 0, 5).turn(0, 0.4).size(5.2),
    lair().at(21, 0, 3),
    wood(-14, 3, 5, 36),
    wood(11.5, 5, 4.2, 34),
    wood(-30, 1, 2, 7),
    wood(29, 3, 2, 6),
  );
}

function sea(): Parts {
  const waves = roughened(new PlaneGeometry(900, 460, 110, 70), 2.4)
    .scale(1, 1, 0.03)
    .rotateX(-Math.PI / 2);
  return [
    faceted(waves, () => blend('#2a9ad0', '#38acd8', between(0, 1))).at(0, 0, -230),
    times(150, () =>
      block(glowing('#ffe8b0', 0.5), between(1, 3.5), 0.02, 0.4).at(
        between(-80, 70),
        0.15,
        between(-150, -50),
      ),
    ),
  ];
}

/** The headland in front, where the page stands its figures. */
function meadow(): Parts {
  const grass = roughened(new PlaneGeometry(30, 11, 34, 16), 0.3)
    .scale(1, 1, 0.22)
    .rotateX(-Math.PI / 2);
  const bloom = (): Part => flower(oneOf('#fffbe8', '#ffe27a', '#ff9ab8')).size(between(2.4, 3.4));
  return [
    faceted(grass, ({ x, z }) =>
      blend('#92c44a', '#4a8c40', Math.hypot(x / 11, (z + 2.5) / 8) + between(-0.12, 0.12)),
    ).at(0, 0, 0.3),
    times(40, () => tuft('#7ab840').at(between(-8, 8), 0, between(-5, -4.2)).size(between(1.5, 2.8))),
    pair((side) => [
      pine()
        .at(side * 7.7, 0, -3.6)
        .size(side > 0 ? 5.6 : 7),
      bush()
        .at(side * 6.6, 0, -3.2)
        .size(4.4),
      rock('#a8a0a4', 0.36).at(side * 5.9, 0, -2.6),
      times(16, () =>
        group(bloom(), tuft().at(0.12, 0).size(2.2)).at(side * between(3.2, 6.4), 0, between(-3.5, 3.5)),
      ),
    ]),
  ];
}

function sunlight(): DirectionalLight {
  const sun = new DirectionalLight('#ffd090', 3.3);
  sun.position.set(-70, 38, 2);
  sun.target.position.set(0, 0, -40);
  sun.castShadow = true;
  sun.shadow.mapSize.set(4096, 4096);
  sun.shadow.normalBias = 0.08;
  Object.assign(sun.shadow.camera, { left: -60, right: 60, top: 32, bottom: -32 });
  return sun;
}

export const model: BackdropModel = () => {
  const sun = sunlight();
  const world = group(
    meadow(),
    group(sea()).at(0, -8.6),
    realm().at(0, -7, -70),
    scatter(
      [
        [-95, -230, 1],
        [-120, -220, 0.6],
        [105, -250, 1.1],
        [80, -240, 0.6],
      ],
      () => peak(22, 20, 1).at(0, -9),
    ),
    [
      [-72, 24, 7],
      [-52, 12, 4],
      [70, 30, 6],
      [50, 15, 4.4],
      [84, 11, 4],
    ].map(([x = 0, y = 0, size = 1]) =>
      cloud()
        .at(x, y, -150)
        .size(size, size * 0.7, size),
    ),
    halo('#ffb050', 260, 0.5).at(-130, 10, -300),
    halo('#fff4c8', 60, 1).at(-130, 14, -300),
    motes('#ffe9a0', 16, 15, 1.4).at(0, 0.2, -3),
  );
  const scene = new Scene().add(world, sun, sun.target, new HemisphereLight('#b0b8ff', '#a08070', 1.35));
  scene.background = skyOf([
    [0, '#35509c'],
    [0.17, '#6f86c8'],
    [0.3, '#e0a8b0'],
    [0.41, HAZE],
  ]);
  scene.fog = new Fog(HAZE, 55, 380);
  const camera = new PerspectiveCamera(38, 1.6, 1, 900);
  camera.position.set(0, 2.8, 9.5);
  camera.rotation.x = -0.06;
  return { scene, camera };
};
