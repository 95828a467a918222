import { sword } from '../../kit/figure/arms.ts';
import { arm, belt, leg, nose, tunic } from '../../kit/figure/clothes.ts';
import { sparkles } from '../../kit/figure/effects.ts';
import { type Features, face, oval } from '../../kit/figure/face.ts';
import { lathe, shell, strand } from '../../kit/figure/forms.ts';
import { type Body, rig } from '../../kit/figure/rig.ts';
import { stanceOf } from '../../kit/figure/stances.ts';
import { block } from '../../kit/land/ground.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, LEATHER, SKIN, WOOD } from '../../kit/palette.ts';
import { ball, box, cone, glowing, tube } from '../../kit/shapes.ts';
import type { PropModel } from '../Model.ts';

const HOOD = '#2f9a86';
const COAT = '#d89a3c';
const CANVAS = '#b0824e';
const WHISKERS = '#f4f0ea';
const IRON = '#565b70';

const FEATURES: Features = {
  skin: SKIN,
  iris: '#7a4a24',
  brows: [WHISKERS, 11],
  marks: [['#f5988a', oval(-56, 30, 15, 10) + oval(56, 30, 15, 10)]],
};

function head(): Parts {
  return [
    face(FEATURES, 'joy'),
    nose('#f5a088', 0.2),
    shell(HOOD, 1.2, 0.98),
    strand(HOOD, [0, 0.7, -0.3, 0.7], [-0.3, 1.35, -0.6, 0.32], [-0.9, 1.45, -0.7, 0.08]),
    ball(GOLD, 0.17).at(-1, 1.4, -0.7),
    pair((side) =>
      strand(
        WHISKERS,
        [side * 0.1, -0.28, 0.98, 0.06],
        [side * 0.42, -0.33, 0.9, 0.09],
        [side * 0.74, -0.16, 0.8, 0],
      ),
    ),
    strand(WHISKERS, [0, -0.95, 0.45, 0.4], [0, -1.25, 0.8, 0.28], [0.1, -1.6, 1, 0]),
  ];
}

function potion(color: string): Part {
  return group(
    ball(glowing(color, 0.6), 0.09).at(0, 0.09),
    tube('#d8f0f8', 0.035, 0.035, 0.08).at(0, 0.2),
    tube(WOOD, 0.035, 0.028, 0.04).at(0, 0.26),
  );
}

function lantern(): Part {
  return group(
    tube(IRON, 0.008, 0.008, 0.1).at(0, -0.04),
    cone(IRON, 0.1, 0.08).at(0, -0.11),
    tube(glowing('#ffd45e', 1.1), 0.07, 0.06, 0.14, 6).at(0, -0.22),
    tube(IRON, 0.08, 0.08, 0.03, 6).at(0, -0.3),
  );
}

function pack(): Part {
  const roll = (paint: string, radius: number, length: number): Part =>
    tube(paint, radius, radius, length, 9).turn(0, 0, Math.PI / 2);
  return group(
    ball(CANVAS, 0.48).size(1, 1.15, 0.8),
    ball('#8a5a33', 0.44).size(1.05, 0.55, 0.9).at(0, 0.32),
    tube(LEATHER, 0.48, 0.44, 0.06, 10).size(1, 1, 0.8).at(0, -0.16),
    group(
      roll('#c8404c', 0.14, 0.8),
      roll(BONE, 0.08, 0.83),
      pair((side) => roll(LEATHER, 0.15, 0.04).at(side * 0.22, 0)),
    )
      .at(0, 0.66)
      .turn(0, 0.4, 0.08),
    group(block(WOOD, 0.3, 0.2, 0.24), block(GOLD, 0.06, 0.21, 0.25))
      .at(-0.08, 0.79)
      .turn(0, 0.4, 0.12),
    sword(0.5).at(-0.5, 0.62, -0.1).turn(0, 0, 3.6),
    group(tube(IRON, 0.15, 0.13, 0.04, 10).turn(Math.PI / 2), box(IRON, 0.04, 0.2, 0.02).at(0, 0.22))
      .at(-0.36, -0.22, 0.34)
      .turn(0, -0.4, -0.15),
    times(2, (scroll) =>
      tube(BONE, 0.04, 0.04, 0.4)
        .at(-0.12 - scroll * 0.1, 0.3, 0.38)
        .turn(0, 0, 0.15 + scroll * 0.25),
    ),
    box(LEATHER, 0.26, 0.2, 0.12).at(-0.12, 0.12, 0.38),
    strand(
      WOOD,
      [0.2, 0.3, -0.1, 0.025],
      [0.4, 0.92, -0.1, 0.022],
      [0.7, 1.04, 0, 0.02],
      [0.98, 0.96, 0.1, 0.015],
    ),
    lantern().at(0.96, 0.96, 0.1),
  );
}

function wares(): Part {
  return group(
    block(WOOD, 0.42, 0.24, 0.3),
    block('#8a3f9a', 0.46, 0.03, 0.34).at(0, 0.24),
    potion('#4fb8ff').at(-0.1, 0.27).size(0.85),
    potion('#7de05a').at(0.1, 0.27, 0.04).size(0.7),
    times(3, (coin) =>
      tube(GOLD, 0.06, 0.06, 0.025, 9).at(-0.2 + (coin % 2) * 0.015, 0.015 + coin * 0.04, 0.25),
    ),
  );
}

function body(): Body {
  return {
    trunk: [
      tunic(COAT, 0.24, 0.24),
      belt(0.26),
      lathe(HOOD, [
        [0.3, 0.27],
        [0.22, 0.4],
        [0, 0.46],
      ]),
    ],
    shoulders: [0.24, 0.3],
    head: head(),
    headRadius: 0.26,
    hunch: [0.05, 0],
    arm: arm(COAT, COAT, SKIN),
    leg: { ...leg('#6a4a6a', LEATHER), length: 0.32 },
    farHeld: potion('#ff4a6a').at(0, 0.05),
  };
}

export const model: PropModel = () => {
  const stance = stanceOf('idle', {
    idle: { lean: 0.1, headLean: -0.1, nearHand: [0.15, -0.6, 0, 0.5], farHand: [0.9, 0.25, 0.15] },
  });
  return group(
    rig(body(), stance),
    pack().at(-0.32, 0.72, -0.38),
    wares().at(0.7, 0, 0.25).turn(0, -0.3),
    sparkles('#fff6c0', [0.82, 1.1, 0.06]),
  ).size(1.36);
};
