import { ConeGeometry, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { along } from '../../kit/along.ts';
import { roundShield, sword } from '../../kit/figure/arms.ts';
import { star } from '../../kit/figure/effects.ts';
import { type Knot, tendril } from '../../kit/figure/forms.ts';
import { halo, lamp, mist, motes } from '../../kit/land/air.ts';
import { drum, taper } from '../../kit/land/buildings.ts';
import { between, oneOf } from '../../kit/land/chance.ts';
import { block } from '../../kit/land/ground.ts';
import { blend, faceted, roughened } from '../../kit/land/rocks.ts';
import { stage } from '../../kit/land/stage.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD } from '../../kit/palette.ts';
import { ball, box, cone, glowing, ring, tube } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const IRON = '#7a7080';
const LAVA = '#ff5a14';
const WHITE_HEAT = '#ffd24a';

/** Lava takes neither light nor fog. */
function molten(part: Part): Part {
  part.traverse((each) => {
    if (!(each instanceof Mesh)) return;
    const { color, vertexColors } = each.material;
    each.material = new MeshBasicMaterial({ color, vertexColors, fog: false });
  });
  return part;
}

function basalt(radius: number, height: number): Part {
  return drum(blend('#34303e', '#585062', between(0, 1)).getStyle(), radius, height, 6);
}

function lake(): Part {
  const shape = roughened(new PlaneGeometry(36, 14, 44, 18), 0.3)
    .scale(1, 1, 0)
    .rotateX(-Math.PI / 2);
  const surface = faceted(shape, ({ x }) =>
    blend('#ffa524', '#e0380c', Math.abs(x) / 9 + between(-0.3, 0.4)),
  );
  return molten(surface).at(0, -0.3, -12);
}

/** The tops of basalt columns. Toward the lake the fire shows between them. */
function floor(): Parts {
  const top = (x: number, z: number): Parts => {
    const shore = -6.2 - Math.abs(x) * 0.12 + between(-0.4, 0.4);
    if (z < shore) return false;
    return drum(blend('#3c3844', '#4c4652', between(0, 1)).getStyle(), 0.73, 0.5, 6).at(
      x,
      between(-0.51, -0.5),
      z,
    );
  };
  const heat = faceted(new PlaneGeometry(24, 12, 48, 24).rotateX(-Math.PI / 2), ({ x, z }) =>
    blend('#1c1218', '#ff6a1a', (Math.hypot(x / 5.2, (z - 1.4) / 5.2) - 0.5) * 1.9),
  );
  return [
    molten(heat).at(0, -0.016, 0.2),
    times(13, (row) => times(17, (index) => top((index - 8 + (row % 2) / 2) * 1.32, 5.4 - row * 1.143))),
  ];
}

function cliffs(): Parts {
  return [
    times(40, (index) => basalt(0.55, 9).at(index * 0.8 - 16, -0.4, -16 + between(-0.5, 0.5))),
    pair((side) => [
      times(14, (index) =>
        basalt(0.5, between(1, 2.6) + index * 0.25).at(
          side * (2.6 + index * 0.7),
          -0.4,
          -14 + between(-0.4, 0.4),
        ),
      ),
      times(15, (index) => {
        const [across, row] = [index % 5, Math.floor(index / 5)];
        return basalt(0.45, between(0.7, 1.5) + across * 0.7 + row * 1.3).at(
          side * (6.9 + across * 0.7),
          -0.4,
          -5.6 - row * 1.1 + across * 0.5,
        );
      }),
      times(4, () => basalt(0.36, between(0.3, 0.8)).at(side * between(2, 5), -0.4, between(-11.5, -9))),
    ]),
  ];
}

/** It falls from `height` into the lake. */
function fall(width: number, height: number): Part {
  const streak = (color: string, x: number, radius: number, z: number): Part =>
    tendril(
      color,
      [x * 0.8, height, z - 0.4, radius * 0.8],
      [x * 0.85, height * 0.8, z, radius],
      [x + between(-0.05, 0.05), height * 0.4, z + 0.1, radius * between(0.5, 1.1)],
      [x * 1.15, -0.4, z + 0.15, radius * 1.3],
    );
  return group(
    molten(
      group(
        times(5, (index) => streak(index % 4 ? '#ff8a1c' : LAVA, ((index - 2) * width) / 5, width / 7, 0)),
        times(3, (index) =>
          streak(
            WHITE_HEAT,
            (index - 1) * width * 0.2 + between(-0.06, 0.06),
            width * between(0.03, 0.06),
            0.3,
          ),
        ),
        times(12, () =>
          ball(oneOf(WHITE_HEAT, '#fff0a0'), between(0.1, 0.26)).at(
            between(-0.7, 0.7) * width,
            between(-0.3, 0),
            0.6,
          ),
        ),
      ),
    ),
    halo(LAVA, 3 + width * 3, 0.45).at(0, 1, 1.4),
    lamp('#ff6a24', 26).at(0, 1.6, 1.8),
  );
}

/** A horned face cut in the cliff, whose mouth the great fall pours from. */
function gargoyle(): Part {
  const stone = '#a08c90';
  return group(
    ball(stone, 1.5, 1).size(1.15, 0.8, 0.7).at(0, 0.7),
    taper(stone, 2, 1.4, 0.6).at(0, -0.05, 0.7),
    block('#3a3440', 2, 0.3, 1.4).at(0, -1.2, 0.1),
    pair((side) => [
      tendril(
        stone,
        [side * 1.2, 1, 0, 0.45],
        [side * 2.2, 1.1, 0.2, 0.36],
        [side * 2.9, 1.6, 0.3, 0.22],
        [side * 2.9, 2.4, 0.3, 0],
      ),
      times(2, (spike) =>
        cone(stone, 0.3, 1.2, 4)
          .at(side * 1.9, 0.3 - spike * 0.55)
          .turn(0, 0, -side * (1.6 + spike * 0.5)),
      ),
      molten(
        ball(WHITE_HEAT, 0.3, 0)
          .size(1.3, 0.5, 0.5)
          .at(side * 0.75, 0.86, 1.05)
          .turn(0, 0, side * 0.4),
      ),
      box(stone, 1.05, 0.22, 0.6)
        .at(side * 0.72, 1.1, 1)
        .turn(0, 0, side * 0.4),
      halo(LAVA, 1.3, 0.6).at(side * 0.75, 0.85, 1.7),
      [0.28, 0.8].map((x) =>
        cone('#b8a8a0', 0.15, x + 0.1, 4)
          .at(side * x, -0.1 - x / 2, 1.6)
          .turn(Math.PI),
      ),
    ]),
  );
}

function chain(links: number, ...knots: Knot[]): Parts {
  return along(knots, links, (link) => group(ring(IRON, 0.8, 0.26).size(1.5, 1, 1)).turn(link % 2 ? 1.3 : 0));
}

function crucible(): Part {
  return group(
    chain(9, [0, 0.8, 0, 0.12], [0, 2.8, 0, 0.12]),
    ring(IRON, 0.56, 0.05, Math.PI).at(0, 0.25),
    tube(IRON, 0.56, 0.36, 0.7, 8),
    molten(tube(WHITE_HEAT, 0.46, 0.46, 0.1, 8)).at(0, 0.34),
    halo(LAVA, 2, 0.4).at(0, 0.5, 0.6),
  );
}

function hoard(radius: number, ...stuck: Parts[]): Part {
  const height = radius * 0.62;
  const strewn = (part: Part): Part => {
    const [angle, out] = [between(-1.7, 1.7), Math.sqrt(between(0, 1.5))];
    return part.at(
      Math.sin(angle) * out * radius,
      Math.max(0, 1 - out) * height + 0.05,
      Math.cos(angle) * out * radius * 0.7,
    );
  };
  return group(
    faceted(roughened(new ConeGeometry(radius, height, 22, 9), 0.06), () =>
      blend('#b8761a', '#ffd85a', between(0, 1)),
    )
      .at(0, height / 2)
      .size(1, 1, 0.7),
    times(90, () =>
      strewn(drum(glowing(GOLD, 0.35), 0.075, 0.02)).turn(between(0, 0.9), 0, between(-0.5, 0.5)),
    ),
    times(7, () => strewn(ball(glowing(oneOf('#ff3a5a', '#3fd0ff', '#4fe08a'), 0.6), 0.11, 0))),
    times(4, () => strewn(group(star('#fff8d8', between(0.08, 0.16)).at(0, 0.15, 0.4)))),
    group(stuck).at(0, height),
    halo(GOLD, radius * 2.4, 0.12).at(0, height / 2, radius),
  );
}

export const model: BackdropModel = () =>
  stage(
    { fog: '#240c10', sky: '#a89ad0', pool: '#ffe4d0' },
    lake(),
    floor(),
    cliffs(),
    gargoyle().at(0, 3.7, -14.6),
    fall(1.5, 3.7).at(0, 0, -13.6),
    pair((side) => lamp('#ff9a50', 20).at(side * 2.4, 3, -11.2)),
    fall(0.9, 7).at(-6.2, 0, -12.8),
    fall(0.7, 7).at(6.8, 0, -12.8),
    chain(26, [-8.6, 3.4, -6.6, 0.14], [-5, 3.5, -7.4, 0.14], [-1.8, 5.4, -8, 0.14]),
    chain(25, [8.6, 3.9, -6.6, 0.14], [5.4, 3.8, -7.4, 0.14], [2.2, 5.5, -8, 0.14]),
    crucible().at(-3.3, 2.5, -9),
    crucible().at(3.7, 2.9, -10.5).size(0.85),
    hoard(2, sword(0.7).at(0.2, 0.55).turn(0, 0, 2.8).size(1.3)).at(-5, 0, -5.9),
    hoard(1.6, roundShield('#3f6fc0', GOLD, 0.42).at(-0.3, -0.2, 0.55).turn(-0.5, -0.3)).at(5.7, 0, -5.7),
    hoard(0.8).at(3.1, 0, -5.9),
    pair((side) => lamp('#ffc070', 9).at(side * 5, 2.2, -3.8)),
    times(9, (index) => mist('#ff7a30', 6, 1.6, 0.16).at(index * 2.6 - 10.4, 0.5, -11.8)),
    motes('#ffb050', 60, 16, 4.4).at(0, 0.4, -7),
  );
