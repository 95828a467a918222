import { fire, halo, lamp } from '../../kit/land/air.ts';
import { archway, banner, drum, taper } from '../../kit/land/buildings.ts';
import { between, oneOf } from '../../kit/land/chance.ts';
import { around, block } from '../../kit/land/ground.ts';
import { blend } from '../../kit/land/rocks.ts';
import { archStones, brazier, earth, masonry, stage } from '../../kit/land/stage.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, INK, LEATHER, SIDE_COLORS, STEEL } from '../../kit/palette.ts';
import { ball, box, glowing, sheet, tube } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const SANDSTONE = '#b89878';
const SHADE = '#80645c';
/** Of the ring of sand, whose middle is just in front of the fighters. */
const RADIUS = 8;

/** Things along the far side of the ring, facing in. At 0 is the gate, and to the left the angle is negative. */
function onRing(radius: number, angle: number, ...parts: Parts[]): Part {
  return group(group(parts).at(0, 0, -radius))
    .turn(0, -angle)
    .at(0, 0, 2.2);
}

function sideOf(angle: number): string {
  return angle < 0 ? SIDE_COLORS.blue : SIDE_COLORS.red;
}

function hanging(angle: number): Part {
  const cloth = (width: number, drop: number): [number, number][] => [
    [-width, 0],
    [width, 0],
    [width, -drop],
    [0, -drop - width * 0.7],
    [-width, -drop],
  ];
  const emblem = angle < 0 ? tube(BONE, 0.22, 0.22, 0.08, 16).turn(Math.PI / 2) : box(BONE, 0.38, 0.38, 0.08);
  return group(
    sheet(GOLD, cloth(0.44, 1.25)),
    sheet(glowing(sideOf(angle), 0.15), cloth(0.39, 1.22), 0.05),
    emblem.at(0, -0.68),
    box(LEATHER, 1.05, 0.07, 0.08),
  );
}

function spectator(angle: number): Part {
  const coat = blend(
    oneOf(sideOf(angle), sideOf(angle), '#b09a70', '#5a6a58'),
    '#2a2038',
    between(0.1, 0.55),
  ).getStyle();
  return group(
    tube(coat, 0.1, 0.15, 0.32).at(0, 0.16),
    ball(oneOf('#b88a6c', '#8a6048', '#a07860'), 0.11).at(0, 0.41),
    between(0, 1) > 0.7 &&
      pair((side) =>
        drum(coat, 0.035, 0.3)
          .at(side * 0.1, 0.25)
          .turn(0, 0, -side * 0.4),
      ),
  ).size(between(0.85, 1.1));
}

function stands(): Parts {
  return times(4, (tier) =>
    times(72, (seat) => {
      const angle = (seat - 35.5 + (tier % 2) / 2) * 0.036;
      const floor = 1.9 + tier * 0.32;
      return onRing(
        RADIUS + 0.8 + tier * 0.7,
        angle,
        block('#54445a', 0.45, floor, 0.7),
        between(0, 1) > 0.15 && spectator(angle).at(0, floor),
      );
    }),
  );
}

function wall(): Parts {
  return times(24, (bay) => {
    const angle = (bay - 11.5) * 0.11;
    const stone = (): string => blend(SHADE, SANDSTONE, between(0.1, 0.7)).getStyle();
    return [
      times(4, (course) =>
        onRing(RADIUS, angle + (course % 2) * 0.055, block(stone(), 0.87, 0.44, 0.4).at(0, course * 0.46)),
      ),
      onRing(RADIUS, angle, block(SANDSTONE, 0.92, 0.16, 0.6).at(0, 1.84), block('#40303c', 0.95, 1.84, 0.2)),
      onRing(
        RADIUS + 3.8,
        angle,
        archStones('#6a5470', 1, 1.3, 0.3).at(0, 2.9),
        block('#6a5470', 1.4, 0.2, 0.7).at(0, 4.45),
      ),
    ];
  });
}

function gate(): Part {
  const sword = (side: number): Part =>
    group(
      taper(STEEL, 0.11, 0.05, 1.05).at(0, -0.35),
      box(GOLD, 0.34, 0.07, 0.1).at(0, -0.35),
      drum(LEATHER, 0.035, 0.24).at(0, -0.6),
    ).turn(0, 0, side * 0.75);
  return group(
    masonry(SHADE, SANDSTONE, 3, 8).at(0.22, 0),
    pair((side) => block(SHADE, 0.5, 3.6, 0.7).at(side * 1.36, 0)),
    block(SANDSTONE, 3.3, 0.2, 0.8).at(0, 3.55),
    archway(glowing('#3a1408', 1), 1.7, 2.1, 0.62),
    halo('#ff7a2a', 2.6, 0.45).at(0, 0.6, 0.6),
    archStones('#d0b088', 1.7, 2.1, 0.34).at(0, 0, 0.15),
    times(6, (bar) => drum(INK, 0.03, 2).at((bar - 2.5) * 0.28, 0, 0.45)),
    times(4, (bar) => box(INK, 1.7, 0.05, 0.05).at(0, 0.35 + bar * 0.42, 0.45)),
    group(
      pair(sword),
      tube(GOLD, 0.27, 0.27, 0.16, 12).turn(Math.PI / 2),
      ball(STEEL, 0.1).at(0, 0, 0.08),
    ).at(0, 2.98, 0.5),
  );
}

export const model: BackdropModel = () =>
  stage(
    { fog: '#1d1838', sky: '#8078d0', pool: '#ffe6c0' },
    earth('#6a5458', '#a08868'),
    group(around(3.7, 44, () => block('#c8b494', 0.48, 0.03, 0.14)))
      .at(0, 0, 0.4)
      .size(1.1, 1, 0.9),
    halo('#7a48a0', 34, 0.5).at(0, 2, -18),
    wall(),
    stands(),
    onRing(RADIUS - 0.3, 0, gate()),
    pair((side) => [
      [0.275, 0.58, 0.88].map((angle) => onRing(RADIUS - 0.38, side * angle, hanging(side).at(0, 2.05))),
      [0.44, 0.76].map((angle) =>
        onRing(RADIUS - 0.9, side * angle, brazier(SHADE), lamp('#ff9440', 5).at(0, 2, 0.7)),
      ),
      fire()
        .at(side * 1.4, 3.72, -5.3)
        .size(0.55),
      [0.36, 0.66].map((angle) =>
        onRing(
          RADIUS + 0.2,
          side * angle,
          banner(sideOf(side), 0.55)
            .at(0, 2)
            .size(side * 3.2, 3.2, 3.2),
        ),
      ),
    ]),
    lamp('#ffb060', 4).at(0, 3, -3.6),
    pair((side) => lamp(sideOf(side), 9).at(side * 4.4, 4.4, -4.4)),
  );
