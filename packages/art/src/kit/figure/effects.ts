import { DoubleSide, Mesh, MeshBasicMaterial, Shape, ShapeGeometry, Vector2 } from 'three';
import { group, type Part } from '../Part.ts';
import type { Point } from './forms.ts';

// Flat shapes of pure light, which get no outline.

const EFFECT = 'effect';

export function isEffect(mesh: Mesh): boolean {
  return mesh.name === EFFECT;
}

export function flash(color: string, corners: readonly Point[]): Part {
  const shape = new ShapeGeometry(new Shape(corners.map(([x, y]) => new Vector2(x, y))));
  const mesh = new Mesh(shape, new MeshBasicMaterial({ color, side: DoubleSide }));
  return group(Object.assign(mesh, { name: EFFECT }));
}

function polar(angle: number, radius: number): Point {
  return [Math.sin(angle) * radius, Math.cos(angle) * radius];
}

export function star(color: string, radius: number, points = 4, waist = 0.3): Part {
  const corner = (index: number): Point =>
    polar((index * Math.PI) / points, radius * (index % 2 ? waist : 1));
  return flash(
    color,
    Array.from({ length: 2 * points }, (_, index) => corner(index)),
  );
}

/** A star with a white heart. */
export function burst(color: string, radius: number, points = 8): Part {
  return group(star(color, radius, points, 0.5), star('#ffffff', radius * 0.62, points, 0.5).at(0, 0, 0.01));
}

/** Three tongues of fire, one within another, that rise from about the origin. */
export function flame(outer: string, inner: string): Part {
  const tongues: Point[] = [
    [0, -0.6],
    [0.55, -0.45],
    [0.85, 0],
    [0.8, 0.75],
    [0.5, 0.45],
    [0.4, 1.15],
    [0.15, 0.85],
    [-0.25, 1.6],
    [-0.35, 0.8],
    [-0.75, 1.15],
    [-0.65, 0.4],
    [-1, 0.55],
    [-0.85, -0.1],
    [-0.5, -0.48],
  ];
  return group(
    [outer, inner, '#ffffff'].map((color, layer) =>
      flash(color, tongues)
        .size(1 - layer * 0.24)
        .at(0, 0, layer * 0.01),
    ),
  );
}

export function sparkles(
  color: string,
  ...places: (readonly [x: number, y: number, radius: number])[]
): Part {
  return group(places.map(([x, y, radius]) => star(color, radius).at(x, y, 0.6)));
}

/** The trail of a weapon that has swung clockwise through `sweep` radians, to point up. */
export function swoosh(color: string, radius: number, width = 0.26, sweep = 1.3): Part {
  const shares = Array.from({ length: 17 }, (_, index) => index / 16);
  const crescent = (paint: string, thickness: number): Part =>
    flash(paint, [
      ...shares.map((share) => polar(-share * sweep, radius)),
      ...shares.toReversed().map((share) => polar(-share * sweep, radius - thickness * (1 - share))),
    ]);
  return group(crescent(color, width).at(0, 0, -0.07), crescent('#ffffff', width * 0.45).at(0, 0, -0.06));
}
