import { group, type Part, pair } from '../Part.ts';
import { cone, glowing, tube } from '../shapes.ts';
import { archway, banner, DOORWAY, drum, gable } from './buildings.ts';
import { block } from './ground.ts';
import { rampart } from './settlements.ts';

const STONE = '#f3e6d0';
const WINDOW = glowing('#ffb83c', 0.9);

function turret(color: string, radius: number, height: number): Part {
  return group(
    drum(STONE, radius, height),
    tube(STONE, radius * 1.22, radius, radius * 0.6, 10).at(0, height),
    cone(color, radius * 1.4, radius * 3, 10).at(0, height + radius * 1.8),
    archway(WINDOW, radius * 0.42, radius * 0.85).at(0, height - radius * 1.6, radius),
  );
}

/** About 1 wide and 1.2 high. */
export function castle(color: string): Part {
  const wall = (): Part => group(rampart('#dccdb8', STONE, 0.84)).size(1, 1.5, 1);
  return group(
    pair((side) => [
      wall().at(0, 0, side * 0.3),
      wall()
        .at(side * 0.42, 0)
        .turn(0, Math.PI / 2)
        .size(0.7, 1.5, 1),
      pair((end) => turret(color, 0.07, end > 0 ? 0.29 : 0.4).at(side * 0.42, 0, end * 0.3)),
      turret(color, 0.06, 0.56 + side * 0.05).at(side * 0.21, 0, 0.04),
      block(STONE, 0.07, 0.28).at(side * 0.1, 0, 0.32),
      archway(WINDOW, 0.04, 0.09).at(side * 0.07, 0.34, 0.13),
    ]),
    block(STONE, 0.36, 0.48, 0.26),
    gable(color, STONE, 0.3, 0.15, 0.26).at(0, 0.48),
    turret(color, 0.08, 0.8).at(0, 0, -0.1),
    banner(color, 0.3).at(0, 0.98, -0.1).size(0.7),
    block(STONE, 0.2, 0.25, 0.06).at(0, 0, 0.32),
    archway(DOORWAY, 0.11, 0.17).at(0, 0, 0.35),
  );
}

export function cottage(color: string): Part {
  return group(
    block(STONE, 1, 0.8, 1.3),
    gable(color, STONE, 1, 0.6, 1.3).at(0, 0.8),
    archway(WINDOW, 0.26, 0.5).at(0, 0.1, 0.65),
  );
}
