import { ExtrudeGeometry, Shape, Vector2 } from 'three';
import { group, type Part } from '../Part.ts';
import { GOLD, LEATHER, WOOD } from '../palette.ts';
import { ball, box, glowing, type Paint, solid, tube } from '../shapes.ts';
import type { Point } from './forms.ts';

/** Steel that stays bright when its flat is to the viewer. */
export const BLADE = glowing('#cfdff7', 0.22);

/** A flat shape with a bevel that catches the light. The bevel lies outside `corners`. */
export function plate(paint: Paint, corners: readonly Point[], bevel = 0.03, depth = 0.005): Part {
  const shape = new Shape(corners.map(([x, y]) => new Vector2(x, y)));
  const cut = { depth, bevelSize: bevel, bevelThickness: bevel * 0.6, bevelSegments: 1 };
  return solid(new ExtrudeGeometry(shape, cut).translate(0, 0, -depth / 2), paint);
}

export function shaft(from: number, to: number, paint: Paint = WOOD): Part {
  return tube(paint, 0.028, 0.028, to - from).at(0, (from + to) / 2);
}

export function sword(length: number, blade: Paint = BLADE, hilt: Paint = GOLD): Part {
  return group(
    shaft(-0.11, 0.1, LEATHER),
    ball(hilt, 0.04).at(0, -0.12),
    box(hilt, 0.12 + length * 0.22, 0.05, 0.08).at(0, 0.1),
    plate(
      blade,
      [
        [-0.004, 0.14],
        [0.004, 0.14],
        [0.016, length],
        [0, length + 0.04],
        [-0.016, length],
      ],
      0.045,
    ),
  );
}

/** From `butt`, below the grip, to the point at `tip`. */
export function spear(butt: number, tip: number, blade: Paint = BLADE): Part {
  const leaf: Point[] = [
    [0, -0.3],
    [0.04, -0.22],
    [0, -0.06],
    [-0.04, -0.22],
  ];
  return group(shaft(butt, tip - 0.28, '#c98b45'), plate(blade, leaf, 0.035).at(0, tip));
}

/** Strapped to a hand, and turned a little toward the foe. */
export function strapped(...parts: Part[]): Part {
  return group(group(parts).at(0, 0, 0.11)).turn(0, 0.4);
}

export function roundShield(paint: Paint, rim: Paint, radius: number): Part {
  return group(
    tube(rim, radius, radius, 0.04, 12).turn(Math.PI / 2),
    tube(paint, radius * 0.78, radius * 0.84, 0.07, 12).turn(Math.PI / 2),
    ball(rim, radius * 0.26).at(0, 0, 0.03),
  );
}
