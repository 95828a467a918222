import { DoubleSide, Mesh, MeshBasicMaterial, NoBlending, Shape, ShapeGeometry, Vector2 } from 'three';
import { group, type Part, type Parts, times } from '../Part.ts';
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

/** Turns solid parts into an effect that can be seen through. */
export function faded(opacity: number, ...parts: Parts[]): Part {
  const whole = group(parts);
  whole.traverse((each) => {
    if (!(each instanceof Mesh)) return;
    Object.assign(each, { name: EFFECT, castShadow: false });
    // Without blending only the nearest surface shows, and not the parts inside it. A painted face stays bright.
    if (!each.material.transparent)
      Object.assign(each.material, { opacity, blending: NoBlending, premultipliedAlpha: true });
  });
  return whole;
}

export function polar(angle: number, radius: number): Point {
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

export function disc(color: string, radius: number): Part {
  return star(color, radius, 10, 1);
}

/** A straight line. */
export function streak(color: string, width: number, [x, y]: Point, [toX, toY]: Point): Part {
  const [across, up] = polar(Math.atan2(toX - x, toY - y) + Math.PI / 2, width / 2);
  return flash(color, [
    [x - across, y - up],
    [x + across, y + up],
    [toX + across, toY + up],
    [toX - across, toY - up],
  ]);
}

/** Lines from each corner to the next. */
export function tracing(color: string, width: number, corners: readonly Point[]): Part {
  return group(corners.slice(1).map((to, index) => streak(color, width, corners[index] ?? to, to)));
}

/** A cloud of about radius 1, lit from above. */
export function puff(shade: string, light: string): Part {
  const billows = [
    [-0.68, -0.15, 0.36],
    [-0.22, 0.22, 0.58],
    [0.4, 0.18, 0.42],
    [0.72, -0.18, 0.32],
    [0.22, -0.28, 0.44],
    [-0.3, -0.32, 0.34],
  ] as const;
  const lobes = (color: string): Part => group(billows.map(([x, y, radius]) => disc(color, radius).at(x, y)));
  return group(lobes(shade), lobes(light).size(0.8).at(-0.06, 0.14, 0.01));
}

/** What rises from a fire that has gone out, in a first puff of radius 1 and two smaller. */
export function smoke(): Part {
  return group(
    times(3, (wisp) =>
      puff('#77708f', '#c9c2d6')
        .size(1 - wisp * 0.25)
        .at((wisp % 2) * 0.9, wisp * 1.6),
    ),
  );
}

/** Three arcs of sound that spread to the right, as far as `radius`. */
export function cry(color: string, radius: number): Part {
  const arc = (far: number): Part => {
    const side = (bulge: number): Point[] =>
      Array.from({ length: 11 }, (_, step) =>
        polar(1 + step * 0.114, far + bulge * Math.sin((step * Math.PI) / 10)),
      );
    return flash(color, [...side(0), ...side(-radius * 0.12).toReversed()]);
  };
  return group([0.45, 0.72, 1].map((share) => arc(radius * share)));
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
