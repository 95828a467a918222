import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  IcosahedronGeometry,
  Mesh,
  MeshStandardMaterial,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from 'three';
import { group, type Part } from './Part.ts';

/** A CSS colour, or one that gives off light. */
export type Paint = string | { readonly color: string; readonly glow: number };

export function glowing(color: string, glow = 1.5): Paint {
  return { color, glow };
}

export function solid(geometry: BufferGeometry, paint: Paint): Part {
  const { color, glow } = typeof paint === 'string' ? { color: paint, glow: 0 } : paint;
  const look = { color, emissive: color, emissiveIntensity: glow, flatShading: true, roughness: 0.75 };
  const mesh = new Mesh(geometry, new MeshStandardMaterial(look));
  mesh.castShadow = true;
  mesh.receiveShadow = true;
  return group(mesh);
}

export function box(paint: Paint, width: number, height: number, depth: number): Part {
  return solid(new BoxGeometry(width, height, depth), paint);
}

/** Upright, with a radius at each end. */
export function tube(paint: Paint, top: number, bottom: number, height: number, sides = 7): Part {
  return solid(new CylinderGeometry(top, bottom, height, sides), paint);
}

export function cone(paint: Paint, radius: number, height: number, sides = 6): Part {
  return solid(new ConeGeometry(radius, height, sides), paint);
}

/** At detail 0 it is a rock or a gem. */
export function ball(paint: Paint, radius: number, detail = 1): Part {
  return solid(new IcosahedronGeometry(radius, detail), paint);
}

/** The top `share` of a sphere. */
export function dome(paint: Paint, radius: number, share = 0.5): Part {
  return solid(new SphereGeometry(radius, 9, 5, 0, 2 * Math.PI, 0, share * Math.PI), paint);
}

/** A ring that faces the front, or `angle` radians of one. */
export function ring(paint: Paint, radius: number, thickness: number, angle = 2 * Math.PI): Part {
  return solid(new TorusGeometry(radius, thickness, 5, 10, angle), paint);
}

/** A flat shape that faces the front, cut along `corners`. */
export function sheet(paint: Paint, corners: readonly (readonly [number, number])[], depth = 0.03): Part {
  const shape = new Shape(corners.map(([x, y]) => new Vector2(x, y)));
  return solid(new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2), paint);
}
