import { LatheGeometry, Vector2 } from 'three';
import { archway, DOORWAY, drum, taper } from '../../kit/land/buildings.ts';
import { around, block } from '../../kit/land/ground.ts';
import { cypress } from '../../kit/land/plants.ts';
import { type CitySize, rampart, settlements } from '../../kit/land/settlements.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { type Paint, solid } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

const TRAVERTINE = '#ecd6b0';
const BRICK = '#c99a78';
const STOREY = 0.1;

/** A ring that is `width` thick. */
function band(
  paint: Paint,
  radius: number,
  width: number,
  height: number,
  from = 0,
  angle = 2 * Math.PI,
): Part {
  const inner = radius - width;
  const corners = [
    [radius, 0],
    [radius, height],
    [inner, height],
    [inner, 0],
  ].map(([x, y]) => new Vector2(x, y));
  return solid(new LatheGeometry(corners, 20, from, angle), paint);
}

function arena(color: string, size: CitySize): Part {
  const storey = (level: number): Part => {
    // The top storey stands only at the back, so that the sand is seen.
    const [from, angle] = level === size ? [1.75, 3.6] : [0, 2 * Math.PI];
    return group(
      band(TRAVERTINE, 0.23, 0.035, STOREY, from, angle),
      around(
        0.228,
        Math.round(angle * 2.1),
        () => archway('#5a3f3c', 0.058, 0.076).at(0, 0.008),
        from,
        from + angle,
      ),
      level >= size - 1 && band(color, 0.238, 0.036, 0.016, from, angle).at(0, STOREY - 0.008),
    ).at(0, level * STOREY);
  };
  return group(
    times(size + 1, storey),
    band(BRICK, 0.2, 0.05, size * STOREY - 0.03),
    drum('#f3d078', 0.16, size * STOREY - 0.06),
  ).size(1.08, 1, 0.9);
}

function villa(color: string): Part {
  return group(
    block(TRAVERTINE, 0.17, 0.13),
    pair((side) => archway('#5a3f3c', 0.045, 0.09).at(side * 0.04, 0, 0.085)),
    taper(color, 0.2, 0.03, 0.075).at(0, 0.13),
  );
}

function arcade(length: number): Parts {
  return [
    rampart(BRICK, TRAVERTINE, length),
    times(8, (index) => archway('#5a3f3c', 0.045, 0.085, 0.06).at(((index - 3.5) * length) / 9, 0)),
  ];
}

export const model: SceneryModel = settlements('romans', {
  earth: '#b5b0a6',
  landmark: (color, size) => group(arena(color, size)),
  house: villa,
  tree: cypress,
  wall: (_, length) => arcade(length),
  tower: (color) =>
    group(
      block(BRICK, 0.13, 0.25),
      archway(DOORWAY, 0.04, 0.07).at(0, 0.14, 0.065),
      taper(color, 0.17, 0, 0.09).at(0, 0.25),
    ),
});
