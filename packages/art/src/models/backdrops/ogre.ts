import { ConeGeometry } from 'three';
import { fire, halo, lamp, mist, motes } from '../../kit/land/air.ts';
import { archway, drum, flame } from '../../kit/land/buildings.ts';
import { between, oneOf } from '../../kit/land/chance.ts';
import { around, block, scatter } from '../../kit/land/ground.ts';
import { bone, ribs, skull, tusk } from '../../kit/land/remains.ts';
import { blend, crag, faceted, rock, roughened } from '../../kit/land/rocks.ts';
import { crystals, earth, paving, stage } from '../../kit/land/stage.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, WOOD } from '../../kit/palette.ts';
import { dome, glowing, ring, tube } from '../../kit/shapes.ts';
import type { BackdropModel } from '../Model.ts';

const IRON = '#25222e';

function boulder(radius: number): Part {
  return rock(oneOf('#5d4c5e', '#6a5560', '#524560'), radius);
}

/** Boulders in an arch, `radius` from the middle of the floor. */
function vault(radius: number, z: number, bulk: number): Parts {
  const count = Math.round((radius * 3.4) / bulk);
  return times(count + 1, (index) => {
    const angle = (index * Math.PI) / count;
    return boulder(bulk * between(0.85, 1.2)).at(
      Math.cos(angle) * radius,
      Math.sin(angle) * radius * 1.05 - 0.4,
      z + between(-0.3, 0.3),
    );
  });
}

function walls(): Parts {
  return [
    vault(3.3, -6.6, 1),
    vault(2.9, -9, 1),
    vault(2.5, -12, 1),
    pair((side) => [
      times(18, (index) =>
        boulder(between(1.2, 1.8)).at(
          side * (4.9 + (index % 6) * 1.2),
          Math.floor(index / 6) * 1.9,
          -7.2 + (index % 6) ** 2 * 0.17,
        ),
      ),
      boulder(1.5).at(side * 2.8, 4.4, -7),
      times(7, () =>
        crag('#6a5868', between(0.25, 0.5), between(0.8, 2.2)).at(
          side * between(4.6, 8),
          0,
          between(-5, -3.6),
        ),
      ),
      times(9, (index) =>
        crag('#453850', between(0.3, 0.5), between(1, 1.7) + index * 0.1)
          .at(side * (1.8 + index * 0.7), 5.2, between(-4.5, -2.5))
          .turn(Math.PI),
      ),
      times(12, () => boulder(between(0.06, 0.24)).at(side * between(3.4, 7), 0, between(-4.5, -1.8))),
      rock('#2c2336', 0.8).at(side * 4.5, -0.1, 3.6),
    ]),
  ];
}

function cauldron(): Part {
  return group(
    around(0.85, 11, () => boulder(0.2)),
    around(0.5, 6, () => flame().size(between(0.5, 0.75))),
    dome(IRON, 0.72, 0.66).at(0, 1.05).turn(Math.PI),
    ring(IRON, 0.65, 0.07)
      .at(0, 1.4)
      .turn(Math.PI / 2),
    drum(glowing('#9ad13c', 0.7), 0.62, 0.02).at(0, 1.38),
    bone().at(0.3, 1.6).turn(0, 0, 1).size(0.8),
    times(4, (puff) =>
      mist('#d8e08a', 1.2 + puff * 0.4, 1.2, 0.14).at(between(-0.3, 0.3), 1.8 + puff * 0.45),
    ),
    halo('#ff7a2a', 3.4, 0.4).at(0, 0.5, 1.1),
    motes('#ffb84a', 14, 2.4, 2.8).at(0, 0.4, 0.6),
    lamp('#ff8a38', 10).at(0, 0.7, 1.7),
  );
}

function totem(): Part {
  return group(
    drum(WOOD, 0.07, 2.1),
    skull().at(0, 1.9, 0.1).size(0.55),
    pair((side) =>
      tusk()
        .at(side * 0.22, 2.25, 0.1)
        .size(side * 0.5, 0.5, 0.5)
        .turn(0, 0, -side * 0.6),
    ),
    bone().at(0, 1.55, 0.1).turn(0, 0, 0.2).size(0.8),
  );
}

function hoard(): Part {
  return group(
    faceted(roughened(new ConeGeometry(1, 0.55, 12, 4), 0.05), () =>
      blend('#c98a1c', '#ffe27a', between(0, 1)),
    ).at(0, 0.25),
    times(26, () => drum(GOLD, 0.07, 0.025).at(between(-1.4, 1.2), 0.02, between(0.5, 1.5))),
    group(
      block('#7a4526', 0.9, 0.5, 0.55),
      tube('#8a5230', 0.28, 0.28, 0.9, 8)
        .at(0, 0.5)
        .turn(0, 0, Math.PI / 2),
      pair((side) =>
        archway(GOLD, 0.59, 0.8, 0.08)
          .at(side * 0.3, 0)
          .turn(0, Math.PI / 2),
      ),
      block(GOLD, 0.12, 0.16, 0.04).at(0, 0.38, 0.29),
    )
      .at(0.7, 0.05, 0.1)
      .turn(0, -0.5, -0.08),
    halo(GOLD, 2.4, 0.16).at(0, 0.5, 1.2),
  );
}

export const model: BackdropModel = () =>
  stage(
    { fog: '#1c1020', sky: '#a098f0', pool: '#ffdcb0' },
    earth('#4a3a48', '#5e4c4a'),
    paving('#6a5a5c', '#7e6c64'),
    walls(),
    halo('#ff5a1c', 9, 0.75).at(0, 0.8, -14),
    halo('#ffb050', 4, 0.6).at(0, 0.6, -13.5),
    lamp('#ff6424', 34).at(0, 1.2, -10),
    cauldron().at(0, 0, -5.4),
    pair((side) => [
      tusk()
        .at(side * 2.15, 0, -5)
        .size(side * 2.6, 3.3, 2.6),
      group(
        drum(WOOD, 0.06, 1.9),
        tube(IRON, 0.17, 0.07, 0.25).at(0, 1.9),
        fire().at(0, 2).size(0.7),
        lamp('#ff9440', 11).at(0, 2.3, 0.7),
      ).at(side * 4.7, 0, -3.6),
    ]),
    totem().at(-3.5, 0, -4.2).turn(0, 0.3, 0.06),
    hoard().at(3.7, 0, -3.7).size(0.9),
    ribs().at(-4.4, 0, 1.2).turn(0, 0.9).size(1.1),
    scatter(
      [
        [-3.9, -2.6, 0.34],
        [5.4, -1, 0.36],
        [1.7, -4.2, 0.3],
      ],
      () => skull().turn(-0.2, between(-0.7, 0.7)),
    ),
    scatter(
      [
        [-1.8, -3.8, 0.6],
        [4.6, 0.2, 0.55],
        [-5, -1.2, 0.6],
      ],
      () => bone().turn(0, between(-1, 1)),
    ),
    group(crystals('#48b8ff'), lamp('#48b8ff', 7).at(0, 1.2, 1.6))
      .at(-6.4, 0, -2.8)
      .size(1.1),
    group(crystals('#b070ff'), lamp('#b070ff', 7).at(0, 1.2, 1.6)).at(6.4, 0, -2.4),
  );
