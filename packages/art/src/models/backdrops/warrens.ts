import { type Color, IcosahedronGeometry, MathUtils, PlaneGeometry, type Vector3 } from 'three';
import { along } from '../../kit/along.ts';
import { type Knot, tendril } from '../../kit/figure/forms.ts';
import { beam, halo, lamp, mist, motes } from '../../kit/land/air.ts';
import { archway, drum } from '../../kit/land/buildings.ts';
import { between, oneOf } from '../../kit/land/chance.ts';
import { block, scatter } from '../../kit/land/ground.ts';
import { tuft } from '../../kit/land/plants.ts';
import { blend, crag, faceted, rock, roughened } from '../../kit/land/rocks.ts';
import { stage } from '../../kit/land/stage.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { WOOD } from '../../kit/palette.ts';
import { ball, box, dome, glowing, tube } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const ROOT = '#7a5638';
const MOSS = '#5f9438';
const AQUA = '#3ff0d0';
const AMBER = '#ffa52e';
const DAYLIGHT = '#e2f59a';

/** Moss grows on its top. */
function boulder(radius: number): Part {
  const shape = roughened(new IcosahedronGeometry(1, 1), 0.16).rotateY(between(0, 6));
  const stone = oneOf('#4c5258', '#565450', '#424c52');
  return faceted(shape, ({ y }) =>
    y + between(-0.2, 0.2) > 0.42 ? blend('#3f7030', MOSS, between(0, 1)) : stone,
  ).size(radius, radius * 0.8, radius);
}

function walls(): Parts {
  const bank = (side: number, index: number): Part => {
    const [across, tier] = [index % 6, Math.floor(index / 6)];
    return boulder(between(1.3, 1.7)).at(
      side * (4.4 + across * 1.35 - (tier === 3 ? 1.2 : 0)),
      tier * 1.7,
      -9.6 + across ** 2 * 0.15 - tier * 0.2,
    );
  };
  return pair((side) => [
    times(24, (index) => bank(side, index)),
    times(8, (index) =>
      boulder(between(1.1, 1.5)).at(side * between(3.6, 4.6), (index % 4) * 1.7, index < 4 ? -13 : -17),
    ),
    times(5, () => boulder(between(0.25, 0.6)).at(side * between(3, 8), 0.05, between(-7.2, -6))),
    times(6, () =>
      crag('#22382e', 0.45, between(1.2, 2.6))
        .at(side * between(0.4, 3), 6.6, -14)
        .turn(Math.PI),
    ),
    times(4, () => crag('#22382e', 0.5, between(1, 2.6)).at(side * between(1, 3.4), 0, between(-19, -15))),
  ]);
}

function root(...knots: Knot[]): Parts {
  return [tendril(ROOT, ...knots), along(knots, 9, () => between(0, 1) < 0.55 && moss())];
}

function moss(): Part {
  return group(
    pair((side) =>
      ball(MOSS, 0.62)
        .size(1.7, 0.7, 1)
        .at(between(-1, 1), side * 0.62, 0.25),
    ),
  );
}

/** The foot of a tree that grows far overhead, and holds the roof up. */
function roots(): Parts {
  return [
    root(
      [0.8, 5.6, -7.6, 0.7],
      [-1.5, 4.5, -7.4, 0.55],
      [-2.9, 2.9, -7.3, 0.45],
      [-3, 1.1, -7.2, 0.42],
      [-3.9, -0.3, -6.6, 0.4],
    ),
    root(
      [-1, 5.8, -7.9, 0.6],
      [1.6, 4.7, -7.6, 0.5],
      [3.1, 3.3, -7.4, 0.4],
      [2.9, 1.4, -7.3, 0.34],
      [3.5, -0.3, -6.8, 0.3],
    ),
    root([-3, 1.9, -7.2, 0.26], [-2.4, 0.8, -7, 0.22], [-2.2, 0.1, -6.8, 0.18], [-1.4, -0.1, -6.5, 0.05]),
    root(
      [-3.6, 5.6, -6.4, 0.45],
      [-5.6, 4.2, -5.8, 0.4],
      [-7.3, 2.6, -4.8, 0.42],
      [-7.2, 0.7, -4.2, 0.36],
      [-6.2, -0.2, -3.4, 0.2],
    ),
    root(
      [4.4, 5.6, -6.4, 0.4],
      [6.4, 4.4, -5.6, 0.4],
      [7.2, 2.6, -4.6, 0.36],
      [7.7, 0.9, -4, 0.4],
      [6.7, -0.2, -3, 0.24],
    ),
    times(34, () => rootlet(between(0.5, 1.7)).at(between(-8, 8), 5.1, between(-6.4, -4.6))),
  ];
}

/** Some end in a drop of light. */
function rootlet(length: number): Part {
  const knots = [0, 1, 2, 3].map(
    (step): Knot => [between(-0.1, 0.1), (-step * length) / 3, 0, 0.06 - step * 0.016],
  );
  return group(
    tendril(oneOf(ROOT, '#3f7030'), ...knots),
    between(0, 1) < 0.4 &&
      group(ball(glowing(AQUA), 0.045), halo(AQUA, 0.6, 0.4)).at(knots[3]?.[0] ?? 0, -length),
  );
}

/** A clump of bell caps on thin stalks, about 1 high. */
function bells(color: string): Part {
  const bell = (lean: number, height: number): Parts => [
    tendril(
      glowing('#cfeedd', 0.2),
      [lean * 0.2, 0, 0, 0.03],
      [lean * 0.8, height * 0.5, 0, 0.02],
      [lean, height, 0, 0.018],
    ),
    dome(glowing(color, 0.75), 0.07 + height * 0.1)
      .size(1, 1.25, 1)
      .at(lean, height - 0.04)
      .turn(0, 0, -lean * 0.5),
  ];
  return group(
    [0.55, 1, 0.75, 0.35].map((height, index) => bell((index - 1.4) * 0.24, height * between(0.85, 1.1))),
    halo(color, 2.3, 0.22).at(0, 0.7, 0.4),
  );
}

/** Shelf fungus, in a stack. */
function brackets(): Part {
  const shelf = (radius: number): Parts => [
    dome(glowing('#e0701c', 0.45), radius).size(1, 0.36, 1),
    tube(glowing('#ffd86a', 1), radius * 1.03, radius * 0.6, 0.07, 9).at(0, -0.03),
  ];
  return group(
    times(3, (tier) => group(shelf(0.42 - tier * 0.09)).at(tier % 2 ? 0.24 : -0.05, tier * 0.27)),
    halo(AMBER, 2, 0.2).at(0, 0.2, 0.7),
  );
}

/** A gremlin's hole, shored with timber. Someone is home. */
function burrow(): Part {
  return group(
    archway('#0a0d0a', 1.1, 1.25, 1.2),
    pair((side) => [
      block(WOOD, 0.15, 1.3)
        .at(side * 0.6, 0, 0.62)
        .turn(0, 0, side * 0.08),
      box(glowing('#ffe45e', 2), 0.14, 0.06, 0.02)
        .at(side * 0.13, 0.6, 0.62)
        .turn(0, 0, side * 0.4),
    ]),
    block(WOOD, 1.55, 0.17, 0.22).at(0, 1.2, 0.64).turn(0, 0, between(-0.1, 0.1)),
  );
}

function ropeBridge(): Parts {
  const span = (y: number, radius: number): Knot[] => [
    [-3.8, y + 0.55, 0, radius],
    [0, y - 0.1, 0, radius],
    [3.8, y + 0.35, 0, radius],
  ];
  return [
    tendril('#3a3020', ...span(0.6, 0.03)),
    tendril('#3a3020', ...span(0, 0.03)),
    along(span(0, 1), 20, (plank) => [
      plank !== 12 && box('#5a4428', 0.3, 0.08, 0.8),
      plank % 2 === 0 && drum('#3a3020', 0.018, 0.6),
    ]),
  ];
}

/** Above 0 where moss grows: all but a trodden clearing, and a path to the back. */
function mossAt(x: number, z: number): number {
  const clearing = Math.min(
    Math.hypot(x / 4.3, (z + 0.2) / 4.6),
    Math.abs(x - Math.sin(z * 0.7) * 0.5) / 1.3,
  );
  return clearing - 1 + 0.11 * Math.sin(x * 2.3 + z) + 0.09 * Math.sin(z * 2.1 - x * 1.3);
}

function floor(): Parts {
  const ground = roughened(new PlaneGeometry(26, 28, 76, 82), 0.12)
    .scale(1, 1, 0.2)
    .rotateX(-Math.PI / 2)
    .translate(0, -0.02, -8);
  const colorAt = ({ x, z }: Vector3): Color => {
    const growth = mossAt(x, z) + between(-0.05, 0.05);
    const soil = blend('#74624a', '#544a38', growth * 1.4 + between(0.85, 1.05));
    return soil.lerp(blend('#4c7438', '#3a6034', between(0, 1)), MathUtils.smoothstep(growth, -0.08, 0.08));
  };
  const cushion = (x: number, z: number): Parts =>
    mossAt(x, z) > 0.05 && [
      ball(oneOf('#4c7c38', '#426e34'), between(0.12, 0.3)).size(1.3, 0.4, 1).at(x, 0, z),
      tuft('#6aa540')
        .at(x + 0.2, 0, z + 0.15)
        .size(between(1.4, 2.6)),
    ];
  const slab = (): Part => rock(oneOf('#6e6654', '#625c4c'), between(0.12, 0.4)).size(1.2, 0.12, 1);
  return [
    faceted(ground, colorAt),
    times(170, () => cushion(between(-8, 8), between(-9, 4))),
    times(30, () => slab().at(between(-4.5, 4.5), -0.01, between(-6, 4))),
    times(24, () => rock('#77705e', between(0.03, 0.07)).at(between(-5, 5), 0, between(-6, 4))),
  ];
}

export const model: BackdropModel = () =>
  stage(
    { fog: '#0e2420', sky: '#9cc8c0', pool: '#fff0c8' },
    floor(),
    walls(),
    roots(),
    halo('#58c890', 17, 0.6).at(0, 2, -21),
    halo(DAYLIGHT, 7, 0.45).at(0.3, 1.4, -20),
    group(ropeBridge()).at(0, 2.5, -11.4),
    beam(DAYLIGHT, 1.7, 9, -0.3, 0.2).at(0.7, 3.6, -9.5),
    beam(DAYLIGHT, 0.6, 8, -0.3, 0.2).at(-0.5, 3.6, -9.5),
    lamp(DAYLIGHT, 16).at(0, 2.4, -9.4),
    times(5, (index) => mist('#8ad8a8', 4, 1.2, 0.18).at(index * 1.6 - 3.2, 0.6, -12)),
    burrow().at(-5.3, 0, -7.2).turn(0, 0.25),
    burrow().at(5.2, 2.1, -7.5).turn(0, -0.25).size(0.8),
    scatter(
      [
        [-1.9, -7.8, 1.5],
        [4.1, -6.4, 1.9],
        [-6.8, -5.4, 1.6],
        [1.6, -11, 1.2],
        [6.2, -3.8, 0.8],
        [-4.7, 2.4, 0.5],
      ],
      () => bells(AQUA),
    ),
    scatter(
      [
        [2.2, -7, 0.8],
        [-4.1, -6, 0.7],
        [-1.2, -13, 1],
        [4.8, 2.2, 0.45],
      ],
      () => bells('#c8f04a'),
    ),
    brackets().at(-2.75, 2.3, -6.9),
    brackets().at(2.7, 3, -7.1).size(0.8),
    brackets().at(-6.9, 2.4, -4.5).size(0.9),
    brackets().at(7.2, 1.4, -3.8),
    lamp(AQUA, 11).at(4.2, 1.7, -5.2),
    lamp(AQUA, 8).at(-6, 1.4, -4),
    lamp(AMBER, 12).at(-3.2, 2.8, -5.4),
    lamp(AMBER, 8).at(6, 2.6, -3.6),
    motes('#c8ffd8', 40, 14, 3.6).at(0, 0.7, -5.8),
  );
