import { group, type Part, pair, times } from '../Part.ts';
import { BONE, INK } from '../palette.ts';
import { ball, box, cone, ring, tube } from '../shapes.ts';
import { archway } from './buildings.ts';
import { block } from './ground.ts';

// What lies about a lair. Each is about 1 across.

export function skull(): Part {
  return group(
    ball(BONE, 0.45).at(0, 0.55),
    block(BONE, 0.48, 0.3, 0.45).at(0, 0, 0.14),
    pair((side) => ball(INK, 0.13).at(side * 0.18, 0.52, 0.33)),
    cone(INK, 0.06, 0.13, 3).at(0, 0.33, 0.38),
    times(3, (tooth) => box(INK, 0.025, 0.14, 0.02).at((tooth - 1) * 0.11, 0.1, 0.37)),
  );
}

export function bone(): Part {
  return group(
    tube(BONE, 0.06, 0.06, 0.9)
      .at(0, 0.1)
      .turn(0, 0, Math.PI / 2),
    pair((end) => pair((side) => ball(BONE, 0.1).at(end * 0.45, 0.1, side * 0.07))),
  );
}

/** It rises from the origin and curves to the left. */
export function tusk(): Part {
  const piece = (left: number): Part =>
    group(
      tube(BONE, (left - 1) * 0.022, left * 0.022, 0.25).at(0, 0.11),
      left > 1 &&
        piece(left - 1)
          .at(0, 0.22)
          .turn(0, 0, 0.28),
    );
  return group(piece(5).turn(0, 0, -0.35));
}

export function ribs(): Part {
  return group(
    times(5, (rib) => ring(BONE, 0.42 - Math.abs(rib - 1.5) * 0.05, 0.035, 2.5).at(0, 0, rib * -0.2)),
  );
}

export function gravestone(stone: string): Part {
  return group(
    archway(stone, 0.7, 1, 0.2),
    box(INK, 0.08, 0.44, 0.02).at(0, 0.56, 0.1),
    box(INK, 0.3, 0.08, 0.02).at(0, 0.63, 0.1),
  );
}
