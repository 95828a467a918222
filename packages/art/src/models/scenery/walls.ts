import { archway, DOORWAY, drum } from '../../kit/land/buildings.ts';
import { block } from '../../kit/land/ground.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { SIDE_COLORS } from '../../kit/palette.ts';
import type { SceneryModel } from '../Model.ts';

// A ring of eight sides in two halves: a screen draws the back, then the city, then the front.

const STONE = '#8f96a8';
const COPING = '#d5dae4';
/** From the middle to a long side, which clears a capital's own wall. */
const REACH = 0.52;
/** Half the length of a long side. */
const HALF = 0.37;
const HEIGHT = 0.11;

function stretch(color: string, length: number): Part {
  const count = Math.round(length / 0.1);
  return group(
    block(STONE, length, HEIGHT, 0.07),
    block(color, length, 0.028, 0.076).at(0, HEIGHT - 0.045),
    times(count, (index) =>
      block(COPING, 0.056, 0.04, 0.074).at(((index + 0.5) / count - 0.5) * length, HEIGHT),
    ),
  );
}

function bastion(color: string): Part {
  return group(drum(STONE, 0.058, 0.15), drum(COPING, 0.068, 0.035).at(0, 0.15), drum(color, 0.048, 0.195));
}

/** The long side at the back (−1) or the front (1), with its two corners. */
function end(color: string, toward: -1 | 1): Parts {
  const middle = (REACH + HALF) / 2;
  return [
    stretch(color, 2 * HALF).at(0, 0, toward * REACH),
    pair((side) => [
      stretch(color, (REACH - HALF) * Math.SQRT2)
        .at(side * middle, 0, toward * middle)
        .turn(0, (side * toward * Math.PI) / 4),
      bastion(color).at(side * HALF, 0, toward * REACH),
      bastion(color).at(side * REACH, 0, toward * HALF),
    ]),
  ];
}

function back(color: string): Part {
  return group(
    end(color, -1),
    pair((side) =>
      stretch(color, 2 * HALF)
        .at(side * REACH, 0)
        .turn(0, Math.PI / 2),
    ),
  );
}

function front(color: string): Part {
  const gate = group(block(COPING, 0.2, 0.16, 0.09), archway(DOORWAY, 0.12, 0.13, 0.1));
  return group(end(color, 1), gate.at(0, 0, REACH));
}

export const model: SceneryModel = Object.fromEntries(
  Object.entries(SIDE_COLORS).flatMap(([side, color]) => [
    [`walls-back-${side}`, (): Part => back(color)],
    [`walls-front-${side}`, (): Part => front(color)],
  ]),
);
