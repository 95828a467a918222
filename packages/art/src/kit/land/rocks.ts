import {
  type BufferGeometry,
  Color,
  Float32BufferAttribute,
  IcosahedronGeometry,
  LatheGeometry,
  Mesh,
  MeshStandardMaterial,
  Vector2,
  Vector3,
} from 'three';
import { group, type Part } from '../Part.ts';
import { type Paint, solid } from '../shapes.ts';
import { between } from './chance.ts';

/** Moves every corner a little. Corners that meet move together, so that no crack opens. */
export function roughened(geometry: BufferGeometry, amount: number): BufferGeometry {
  const corners = geometry.getAttribute('position');
  const moved = new Map<string, Vector3>();
  const shift = (): number => between(-amount, amount);
  for (let index = 0; index < corners.count; index++) {
    const corner = new Vector3().fromBufferAttribute(corners, index);
    const key = corner.clone().multiplyScalar(1000).round().toArray().join();
    const place = moved.get(key) ?? corner.add(new Vector3(shift(), shift() / 2, shift()));
    moved.set(key, place);
    corners.setXYZ(index, place.x, place.y, place.z);
  }
  return geometry;
}

/** A solid whose every facet is coloured by where its middle is. */
export function faceted(shape: BufferGeometry, colorAt: (middle: Vector3) => Color | string): Part {
  const geometry = shape.index ? shape.toNonIndexed() : shape;
  const corners = geometry.getAttribute('position');
  const colors: number[] = [];
  for (let first = 0; first < corners.count; first += 3) {
    const middle = new Vector3();
    for (const step of [0, 1, 2]) middle.add(new Vector3().fromBufferAttribute(corners, first + step));
    const color = new Color(colorAt(middle.divideScalar(3))).toArray();
    colors.push(...color, ...color, ...color);
  }
  geometry.setAttribute('color', new Float32BufferAttribute(colors, 3));
  const mesh = new Mesh(geometry, new MeshStandardMaterial({ vertexColors: true, flatShading: true }));
  return group(Object.assign(mesh, { castShadow: true, receiveShadow: true }));
}

export function blend(from: string, to: string, share: number): Color {
  return new Color(from).lerp(new Color(to), Math.min(1, Math.max(0, share)));
}

/** Round about the upright, through these radii from the ground to a height of 1. */
function turned(radii: readonly number[], sides: number): BufferGeometry {
  const profile = radii.map((radius, index) => new Vector2(radius, index / (radii.length - 1)));
  return new LatheGeometry(profile, sides, between(0, 6));
}

export function rock(paint: Paint, radius: number): Part {
  const lump = roughened(new IcosahedronGeometry(radius, 0), radius * 0.18).rotateY(between(0, 6));
  return group(solid(lump.rotateX(between(0, 6)), paint).at(0, radius * 0.35));
}

/** A crooked spire of rock. */
export function crag(paint: Paint, radius: number, height: number): Part {
  return group(solid(roughened(turned([1, 0.62, 0.42, 0], 5), 0.13), paint).size(radius, height, radius));
}

/** A mountain, white above `snowline`, which is a share of its height. */
export function peak(radius: number, height: number, snowline = 0.56): Part {
  const colorAt = ({ y }: Vector3): Color | string =>
    y + between(-0.09, 0.09) > snowline
      ? '#ffffff'
      : blend('#77798f', '#a9abc0', y * 1.6 + between(-0.12, 0.12));
  const shape = roughened(turned([1, 0.76, 0.58, 0.4, 0.22, 0], 7), 0.085);
  return group(faceted(shape, colorAt).size(radius, height, radius * 0.8));
}

/** It is shallow from back to front, since a round one seen from above has no skyline. */
export function hill(radius: number, height: number, foot = '#6fa845', top = '#c9d468'): Part {
  const profile = [1, 0.84, 0.66, 0.46, 0.24, 0].map(
    (reach) => new Vector2(reach, Math.cos((reach * Math.PI) / 2) ** 1.15),
  );
  const shape = roughened(new LatheGeometry(profile, 12, between(0, 6)), 0.035);
  return group(faceted(shape, ({ y }) => blend(foot, top, y * y)).size(radius, height, radius * 0.62));
}
