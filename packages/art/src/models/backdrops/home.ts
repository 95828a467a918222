import { DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, PlaneGeometry, Scene } from 'three';
import { mist } from '../../kit/land/air.ts';
import { between, oneOf } from '../../kit/land/chance.ts';
import { block } from '../../kit/land/ground.ts';
import { bush, flower, pine, tuft } from '../../kit/land/plants.ts';
import { realm } from '../../kit/land/realm.ts';
import { blend, faceted, rock, roughened } from '../../kit/land/rocks.ts';
import { cloud, skyOf } from '../../kit/land/sky.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { cone, glowing } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const HAZE = '#ffc890';

function sea(): Parts {
  const waves = roughened(new PlaneGeometry(900, 460, 110, 70), 2.4)
    .scale(1, 1, 0.03)
    .rotateX(-Math.PI / 2);
  return [
    faceted(waves, () => blend('#2a9ad0', '#38acd8', between(0, 1))).at(0, 0, -230),
    times(150, () =>
      block(glowing('#ffe8b0', 0.5), between(1, 3.5), 0.02, 0.4).at(
        between(-80, 70),
        0.1,
        between(-170, -70),
      ),
    ),
  ];
}

/** The headland in front, where the page stands its figures. */
function meadow(): Parts {
  const grass = roughened(new PlaneGeometry(30, 9.4, 44, 18), 0.22)
    .scale(1, 1, 0.2)
    .rotateX(-Math.PI / 2);
  const bloom = (): Part => flower(oneOf('#fffbe8', '#ffe27a', '#ff9ab8')).size(between(1.3, 1.9));
  return [
    faceted(grass, ({ x, z }) =>
      blend('#a4d454', '#3f8444', Math.hypot(x / 8, z / 8) + between(-0.08, 0.08)),
    ).at(0, 0, 1.7),
    times(40, () => tuft('#7ab840').at(between(-8, 8), 0, between(-2.8, -2.3)).size(between(0.8, 1.5))),
    pair((side) => [
      pine()
        .at(side * 6.5, 0, -2.4)
        .size(side > 0 ? 4.2 : 5),
      bush()
        .at(side * 5.9, 0, -1.8)
        .size(3.4),
      rock('#a8a0a4', 0.24).at(side * 5.2, 0, -1.4),
      times(24, () =>
        group(bloom(), tuft().at(0.12, 0).size(1.3)).at(side * between(1.8, 5.4), 0, between(-2, 4.5)),
      ),
    ]),
  ];
}

function sunlight(): DirectionalLight {
  const sun = new DirectionalLight('#ffd498', 3.6);
  sun.position.set(-62, 46, 4);
  sun.target.position.set(0, 0, -48);
  sun.castShadow = true;
  sun.shadow.mapSize.set(4096, 4096);
  sun.shadow.normalBias = 0.1;
  Object.assign(sun.shadow.camera, { left: -70, right: 70, top: 50, bottom: -50 });
  return sun;
}

/** Across, up and how large. They leave the middle of the sky to the title. */
const CLOUDS = [
  [-68, 40, 6],
  [-50, 17, 3.2],
  [62, 46, 5],
  [49, 18, 3.8],
  [78, 10, 3],
] as const;

function islets(): Parts {
  return times(4, (index) => cone('#4848a0', 14, between(7, 13), 5).at(index * 8 - 12, -2, between(-5, 5)));
}

/** The horizon is low, and the headland begins two thirds of the way down. */
export const model: BackdropModel = () => {
  const sun = sunlight();
  const world = group(
    meadow(),
    group(sea()).at(0, -5.7),
    realm().at(0, -4.1, -88).size(0.9),
    pair((side) => group(islets()).at(side * 128, 0, -260)),
    CLOUDS.map(([x, y, size]) =>
      cloud()
        .at(x, y, -150)
        .size(size, size * 0.8, size),
    ),
    mist('#ff9040', 150, 90, 0.75).at(-88, 8, -310),
    times(4, () => mist('#ffc878', 24, 24, 1).at(-88, 11, -300)),
  );
  const scene = new Scene().add(world, sun, sun.target, new HemisphereLight('#b0b8ff', '#a08070', 1.35));
  scene.background = skyOf([
    [0, '#2c4c9c'],
    [0.3, '#5c84d0'],
    [0.39, '#9490d0'],
    [0.46, '#e8a8a0'],
    [0.535, HAZE],
  ]);
  scene.fog = new Fog(HAZE, 85, 400);
  const camera = new PerspectiveCamera(38, 1.6, 1, 900);
  camera.position.set(0, 1.25, 9.5);
  camera.rotation.x = 0.024;
  return { scene, camera };
};
