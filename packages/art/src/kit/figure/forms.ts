import {
  CatmullRomCurve3,
  DoubleSide,
  LatheGeometry,
  MathUtils,
  Mesh,
  Quaternion,
  SphereGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { group, type Part } from '../Part.ts';
import { ball, type Paint, solid, tube } from '../shapes.ts';

// Rounder shapes than scenery needs.

export type Point = readonly [x: number, y: number];
/** A place along a strand, and how thick the strand is there. */
export type Knot = readonly [x: number, y: number, z: number, radius: number];

const UP = new Vector3(0, 1, 0);

/** Turned about the upright axis. The profile gives radius and height, from the bottom up. */
export function lathe(paint: Paint, profile: readonly Point[], sides = 10): Part {
  const points = profile.map(([radius, y]) => new Vector2(radius, y));
  return solid(new LatheGeometry(points, sides, Math.PI / sides), paint);
}

export function rod(paint: Paint, from: Vector3, to: Vector3, fromRadius: number, toRadius: number): Part {
  const along = to.clone().sub(from);
  const part = tube(paint, toRadius, fromRadius, along.length(), 8);
  part.position.copy(from).addScaledVector(along, 0.5);
  part.quaternion.copy(new Quaternion().setFromUnitVectors(UP, along.normalize()));
  return part;
}

/** A bent, tapering tube: a horn, a tail, a plume. */
export function strand(paint: Paint, ...knots: Knot[]): Part {
  return group(
    knots.map(([x, y, z, radius], index) => {
      const next = knots[index + 1];
      if (!next) return false;
      const length = rod(paint, new Vector3(x, y, z), new Vector3(...next.slice(0, 3)), radius, next[3]);
      return [length, index > 0 && ball(paint, radius).at(x, y, z)];
    }),
  );
}

export function pathThrough(knots: readonly Knot[]): CatmullRomCurve3 {
  return new CatmullRomCurve3(knots.map(([x, y, z]) => new Vector3(x, y, z)));
}

/** At a `share` of the way from the first knot to the last. */
export function thicknessAt(knots: readonly Knot[], share: number): number {
  const knot = share * (knots.length - 1);
  const [from = 0, to = from] = knots.slice(Math.floor(knot)).map((each) => each[3]);
  return MathUtils.lerp(from, to, knot % 1);
}

/** A strand that curves smoothly through its knots: a tongue, a wisp, a lock of hair. */
export function tendril(paint: Paint, ...knots: Knot[]): Part {
  const [rings, sides] = [knots.length * 4, 8];
  const path = pathThrough(knots);
  const skin = new TubeGeometry(path, rings, 1, sides);
  const corners = skin.getAttribute('position');
  for (let index = 0; index < corners.count; index++) {
    const share = path.getUtoTmapping(Math.floor(index / (sides + 1)) / rings, 0);
    const corner = new Vector3().fromBufferAttribute(corners, index);
    const { x, y, z } = path.getPoint(share).lerp(corner, thicknessAt(knots, share));
    corners.setXYZ(index, x, y, z);
  }
  return solid(skin, paint);
}

/** Stands a part on a ball about the origin, `down` radians from its top and `round` from its front. */
export function onBall(part: Part, radius: number, down: number, round: number): Part {
  const placed = group(group(part).at(0, radius));
  placed.rotation.set(down, round, 0, 'YXZ');
  return placed;
}

export function twoSided(part: Part): Part {
  part.traverse((each) => {
    if (each instanceof Mesh) each.material.side = DoubleSide;
  });
  return part;
}

/** A hollow ball, open to the front by `opening` radians all round: a hood, a helmet or hair. */
export function shell(paint: Paint, radius: number, opening: number): Part {
  const geometry = new SphereGeometry(radius, 12, 7, 0, 2 * Math.PI, opening, Math.PI - opening);
  return twoSided(solid(geometry.rotateX(Math.PI / 2), paint));
}
