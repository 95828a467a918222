import { beam, halo, lamp, mist, motes } from '../../kit/land/air.ts';
import { archway, drum, stairs } from '../../kit/land/buildings.ts';
import { between } from '../../kit/land/chance.ts';
import { block, scatter } from '../../kit/land/ground.ts';
import { bone, skull } from '../../kit/land/remains.ts';
import { blend, rock } from '../../kit/land/rocks.ts';
import { archStones, brazier, candles, masonry, stage } from '../../kit/land/stage.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { INK } from '../../kit/palette.ts';
import { box, cone, glowing } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const STONE = '#7d80a0';
const DARK_STONE = '#4e5070';
const GHOSTLIGHT = '#22e0a8';

function flagstones(): Parts {
  const slab = (x: number, z: number): Part =>
    box(blend('#575a78', '#686a88', between(0, 1)).getStyle(), 1.26, 0.1, 0.96)
      .at(x, between(-0.06, -0.04), z)
      .turn(0, between(-0.012, 0.012));
  return [
    block('#35354e', 40, 0.02, 30).at(0, -0.07),
    times(13, (row) => times(15, (index) => slab((index - 7 + (row % 2) / 2) * 1.3, 5 - row))),
  ];
}

function sarcophagus(): Part {
  return group(
    block(DARK_STONE, 2.2, 0.15, 1.05),
    block(STONE, 2, 0.7, 0.85),
    times(4, (panel) => archway(DARK_STONE, 0.28, 0.42).at((panel - 1.5) * 0.46, 0.2, 0.43)),
    block(glowing(GHOSTLIGHT, 0.8), 1.8, 0.01, 0.66).at(0, 0.7),
    group(
      block('#9093b0', 2.15, 0.16, 0.95),
      block(STONE, 1.4, 0.06, 0.14).at(0, 0.16),
      block(STONE, 0.14, 0.06, 0.6).at(0.3, 0.16),
    )
      .at(0.15, 0.72, -0.2)
      .turn(0, 0.25),
    halo(GHOSTLIGHT, 1.8, 0.2).at(-0.4, 0.9, 0.7),
  );
}

function niche(): Part {
  return group(
    archway('#17152a', 1.1, 1.9, 0.62),
    archStones(STONE, 1.1, 1.9, 0.22).at(0, 0, 0.1),
    times(2, (shelf) =>
      group(
        block(STONE, 1.3, 0.09, 0.5),
        times(3 - shelf, (index) =>
          skull()
            .at((index - 1 + shelf / 2) * 0.36, 0.09, 0.08)
            .size(0.36)
            .turn(0, between(-0.4, 0.4)),
        ),
      ).at(0, shelf * 0.8, 0.45),
    ),
  );
}

function gate(): Part {
  return group(
    archway(glowing('#06463f', 1), 2.3, 3, 0.6),
    archStones('#9093b0', 2.3, 3, 0.5).at(0, 0, 0.3),
    halo(GHOSTLIGHT, 4.2, 0.5).at(0, 0.9, 0.6),
    times(7, (bar) =>
      group(drum(INK, 0.035, 1.3), cone(INK, 0.07, 0.22).turn(Math.PI)).at((bar - 3) * 0.31, 1.85, 0.62),
    ),
    box(INK, 2.2, 0.07, 0.05).at(0, 2.2, 0.62),
    skull().at(0, 2.85, 0.85).size(0.85).turn(0.15),
    pair((side) => halo(GHOSTLIGHT, 0.3, 1).at(side * 0.15, 3.24, 1.4)),
    motes('#9affdc', 16, 2.6, 2.6).at(0, 0.2, 1.4),
    lamp(GHOSTLIGHT, 11).at(0, 1.1, 2.1),
  );
}

function pillar(): Part {
  return group(
    block(DARK_STONE, 1.05, 0.3),
    block(STONE, 0.88, 0.55),
    times(7, (course) => drum(course % 2 ? STONE : '#727594', 0.36, 0.73, 8).at(0, 0.55 + course * 0.75)),
  );
}

export const model: BackdropModel = () =>
  stage(
    { fog: '#0e0e20', sky: '#7f88e0', pool: '#e4e4ff' },
    flagstones(),
    masonry('#44456a', '#585a7e', 24, 13).at(0, 0, -6.6),
    group(stairs(STONE, 3.8, 0.45, 1.8, 3)).at(0, 0, -6.2),
    gate().at(0, 0.45, -6.5),
    pair((side) => [
      niche().at(side * 4.3, 1.3, -6.5),
      niche().at(side * 7.7, 1.3, -6.5),
      pillar().at(side * 2.75, 0, -5.9),
      pillar().at(side * 5.7, 0, -5.5),
      pillar().at(side * 6.3, 0, -1.4),
      brazier(DARK_STONE, GHOSTLIGHT, '#d8fff0')
        .at(side * 2.1, 0, -4.2)
        .size(0.9),
      sarcophagus()
        .at(side * 4.5, 0, -4)
        .turn(0, -side * 0.3),
      candles().at(side * 5.1, 0, -2.3),
      candles()
        .at(side * 3.15, 0, -3.5)
        .size(0.8),
      lamp('#ffa050', 9).at(side * 4.8, 0.9, -2),
      lamp('#8a60ff', 7).at(side * 4.6, 3.4, -4.4),
      times(8, () => rock(DARK_STONE, between(0.06, 0.2)).at(side * between(4, 6), 0, between(-2, 2))),
    ]),
    scatter(
      [
        [-4.4, -0.6, 0.34],
        [4.1, 2.2, 0.3],
      ],
      () => skull().turn(-0.2, between(-0.7, 0.7)),
    ),
    scatter(
      [
        [-3.8, 2.2, 0.55],
        [4.7, -0.6, 0.55],
      ],
      () => bone().turn(0, between(-1, 1)),
    ),
    beam('#9fb0ff', 1.5, 9, 0.45, 0.13).at(-3.2, 3.6, -2.6),
    beam('#9fb0ff', 0.6, 8, 0.45, 0.13).at(-2.3, 3.8, -2.6),
    times(8, (index) => mist('#58c8b8', 5, 0.9, 0.15).at(index * 2 - 7, 0.42, between(-3.6, -3))),
  );
