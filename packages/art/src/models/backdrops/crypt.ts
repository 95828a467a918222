import { lathe, type Point, shell } from '../../kit/figure/forms.ts';
import { beam, halo, lamp, mist, motes } from '../../kit/land/air.ts';
import { drum, flame, stairs, taper } from '../../kit/land/buildings.ts';
import { between } from '../../kit/land/chance.ts';
import { around, block, scatter } from '../../kit/land/ground.ts';
import { blend, rock } from '../../kit/land/rocks.ts';
import { candles, masonry, stage } from '../../kit/land/stage.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, INK } from '../../kit/palette.ts';
import { ball, box, glowing, type Paint, ring, sheet, tube } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const STONE = '#74879a';
const DARK_STONE = '#435264';
const MARBLE = '#aebfcc';
const FROST = '#8fd8ff';
const CANDLELIGHT = '#ffb060';

/** Marble in a chequer, laid corner to corner, with a few slabs sunk. */
function floor(): Parts {
  const slab = (across: number, back: number): Part => {
    const [dark, light] = (across + back) % 2 ? ['#3e4c5c', '#465566'] : ['#566878', '#607282'];
    return box(blend(dark, light, between(0, 1)).getStyle(), 1.07, 0.1, 1.07)
      .at((across - 13) * 1.1, between(-0.062, -0.05), (back - 13) * 1.1)
      .turn(between(-0.012, 0.012), 0, between(-0.012, 0.012));
  };
  return [
    block('#232c3a', 44, 0.02, 44).at(0, -0.08),
    group(times(27, (back) => times(27, (across) => slab(across, back))))
      .at(0, 0, -5)
      .turn(0, Math.PI / 4),
  ];
}

/** The right half of a pointed arch, from where it springs up to its tip. */
function ogive(half: number, rise: number): Point[] {
  return Array.from({ length: 8 }, (_, step) => {
    const angle = ((step / 7) * Math.PI) / 3;
    return [half * (2 * Math.cos(angle) - 1), (rise * Math.sin(angle)) / Math.sin(Math.PI / 3)];
  });
}

function lancet(paint: Paint, half: number, height: number, depth = 0.05): Part {
  const head = ogive(half, half * 1.6).map(([x, y]): Point => [x, y + height - half * 1.6]);
  const left = head.slice(0, -1).map(([x, y]): Point => [-x, y]);
  return sheet(paint, [[-half, 0], [half, 0], ...head, ...left.toReversed()], depth);
}

function arch(half: number, rise: number): Parts {
  const rib = (paint: string, side: number, from: number, to: number, depth: number): Part => {
    const edge = [...ogive(half + from, rise + from), ...ogive(half + to, rise + to).toReversed()];
    return sheet(
      paint,
      edge.map(([x, y]) => [side * x, y]),
      depth,
    );
  };
  return pair((side) => [rib(STONE, side, -0.3, -0.05, 0.7), rib(DARK_STONE, side, -0.05, 0.4, 0.5)]);
}

const SPRING = 2.8;

function pier(): Part {
  return group(
    block(DARK_STONE, 1.15, 0.3),
    taper(STONE, 1, 0.8, 0.6),
    drum(DARK_STONE, 0.33, 7, 8),
    around(0.32, 6, () => drum(STONE, 0.11, SPRING, 6)),
    taper(STONE, 0.7, 1, 0.26).at(0, SPRING - 0.26),
  );
}

/** One arch across the nave, and one across each aisle. */
function bay(): Parts {
  return [
    group(arch(3.1, 2.5)).at(0, SPRING),
    pair((side) => [
      pier().at(side * 3.1, 0),
      pier().at(side * 7.1, 0),
      [5.1, 9.1].map((x) => group(arch(2, 1.9)).at(side * x, SPRING)),
    ]),
  ];
}

function roseWindow(): Part {
  const petals = (count: number, from: number, half: number, length: number, color: string): Parts =>
    times(count, (petal) =>
      group(lancet(glowing(color, 2.4), half, length).at(0, from, 0.1)).turn(
        0,
        0,
        (petal * 2 * Math.PI) / count,
      ),
    );
  return group(
    tube('#0c1626', 2, 2, 0.1, 24).turn(Math.PI / 2),
    petals(12, 1, 0.22, 0.9, '#70c8ff'),
    petals(6, 0.34, 0.17, 0.6, '#b8ecff'),
    ball(glowing('#ffffff', 2.4), 0.24).size(1, 1, 0.6),
    times(24, (stone) => group(box(STONE, 0.54, 0.26, 0.4).at(0, 2.1)).turn(0, 0, (stone * Math.PI) / 12)),
    halo(FROST, 8, 0.4).at(0, 0, 1),
  );
}

/** A knight lies in stone on its lid, with his head to the left. */
function tomb(): Part {
  return group(
    block(DARK_STONE, 2.3, 0.16, 1.1),
    block(STONE, 2.05, 0.75, 0.9),
    times(5, (panel) => lancet('#2a3646', 0.13, 0.46).at((panel - 2) * 0.39, 0.22, 0.44)),
    block(MARBLE, 2.25, 0.12, 1.05).at(0, 0.75),
    group(
      block(STONE, 0.36, 0.1, 0.5).at(-0.8, -0.08),
      ball(MARBLE, 0.17).at(-0.76, 0.15),
      ball(MARBLE, 0.27).size(1.5, 0.8, 1).at(-0.25, 0.04),
      tube(MARBLE, 0.18, 0.1, 0.9)
        .turn(0, 0, Math.PI / 2)
        .at(0.4, 0.03),
      taper(MARBLE, 0.16, 0.02, 0.22).at(-0.3, 0.2),
      taper(MARBLE, 0.2, 0.08, 0.32).at(0.86, -0.06),
    ).at(0, 0.93),
  );
}

/** A hooded statue that leans on a sword. */
function mourner(): Part {
  return group(
    block(DARK_STONE, 0.95, 0.5),
    lathe(MARBLE, [
      [0.44, 0.5],
      [0.33, 1.3],
      [0.4, 1.8],
      [0.3, 2],
      [0, 2.1],
    ]),
    group(shell(MARBLE, 0.28, 0.75).size(1, 1.2, 1), ball(INK, 0.22))
      .at(0, 2.2, 0.07)
      .turn(0.3),
    pair((side) => [
      tube(MARBLE, 0.1, 0.15, 0.55)
        .at(side * 0.22, 1.66, 0.28)
        .turn(-0.6, 0, -side * 0.6),
      halo(FROST, 0.16, 1).at(side * 0.07, 2.16, 0.45),
    ]),
    block(DARK_STONE, 0.1, 1.1, 0.04).at(0, 0.5, 0.5),
    block(DARK_STONE, 0.44, 0.07, 0.06).at(0, 1.3, 0.5),
  );
}

function chandelier(): Part {
  return group(
    ring(INK, 0.6, 0.04).turn(Math.PI / 2),
    around(0.6, 8, () => [
      drum(glowing(BONE, 0.4), 0.035, 0.2),
      flame('#ffb040', '#fff2b0').at(0, 0.2).size(0.17),
    ]),
    around(0.6, 3, () => drum(INK, 0.014, 1.15).turn(-0.55)),
    drum(INK, 0.02, 2).at(0, 0.95),
    halo(CANDLELIGHT, 2.6, 0.25).at(0, 0.25, 0.7),
    lamp(CANDLELIGHT, 6).at(0, 0.3, 0.6),
  );
}

export const model: BackdropModel = () =>
  stage(
    { fog: '#0a1626', sky: '#8fbce8', pool: '#d8eeff' },
    floor(),
    [-7, -10.5, -14].map((z) => group(bay()).at(0, 0, z)),
    masonry('#34445a', '#44566c', 34, 16).at(0, 0, -17),
    roseWindow().at(0, 3.7, -16.5).size(0.92),
    group(stairs(STONE, 4.6, 0.5, 1.6, 3), block(STONE, 4.6, 0.5, 2).at(0, 0, -1)).at(0, 0, -11.4),
    tomb().at(0, 0.5, -12.2).size(1.1),
    lamp(FROST, 34).at(0, 3.4, -12.6),
    lamp(FROST, 12).at(0, 2.4, -7.6),
    pair((side) => [
      [6.9, 9.2, 13].map((x) =>
        group(
          lancet(glowing('#3f90e0', 2), 0.42, 2.8),
          block(INK, 0.06, 2.8, 0.2),
          block(INK, 0.9, 0.06, 0.2).at(0, 1.5),
          halo(FROST, 4, 0.2).at(0, 1.4, 0.6),
        ).at(side * x, 1.7, -16.6),
      ),
      beam(FROST, 1.1, 8, side * 0.3, 0.14).at(side * 1.2, 2, -9),
      mourner()
        .at(side * 2.95, 0, -6.1)
        .turn(0, -side * 0.3),
      tomb()
        .at(side * 5.2, 0, -6.4)
        .turn(0, side > 0 ? -0.2 : 0.2),
      tomb().at(side * 5.4, 0, -11.6),
      tomb().at(side * 9, 0, -7.6),
      lamp(FROST, 9).at(side * 8.6, 2.2, -5.4),
      chandelier().at(side * 5.1, 3.2, -6.2),
      scatter(
        [
          [side * 2.2, -6.2, 1],
          [side * 3.8, -5.4, 0.8],
          [side * 6.6, -4.6, 1.1],
          [side * 1.9, -9.4, 1],
          [side * 5.2, 1, 0.7],
        ],
        candles,
      ),
      lamp(CANDLELIGHT, 4).at(side * 2.2, 0.7, -5.3),
      lamp(CANDLELIGHT, 5).at(side * 6.2, 0.8, -4),
      times(9, () => rock(STONE, between(0.05, 0.18)).at(side * between(5.2, 7), 0, between(-4, 0))),
    ]),
    times(10, (index) => mist('#9cc8f0', 5, 1, 0.16).at(index * 2 - 9, 0.45, between(-9, -7.6))),
    motes('#cfeeff', 22, 5, 3.6).at(0, 0.6, -8),
  );
