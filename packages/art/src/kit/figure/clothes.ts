import { Color, PlaneGeometry } from 'three';
import { group, type Part, type Parts, pair } from '../Part.ts';
import { GOLD, LEATHER } from '../palette.ts';
import { ball, box, glowing, type Paint, solid, tube } from '../shapes.ts';
import { SKIN_GLOW } from './face.ts';
import { lathe, twoSided } from './forms.ts';
import type { Limb } from './rig.ts';

/** A trunk is this much less deep than wide. */
const DEPTH = 0.85;

export function darker(color: string, share = 0.45): string {
  return `#${new Color(color).multiplyScalar(share).getHexString()}`;
}

export function arm(upper: Paint, lower: Paint, end: Paint, radius = 0.06): Limb {
  return { length: 0.36, radius, upper, lower, end, endRadius: radius + 0.025 };
}

export function leg(upper: Paint, boot: Paint, radius = 0.07): Limb {
  return { length: 0.38, radius, upper, lower: boot, end: boot, endRadius: radius + 0.03 };
}

/** From the neck to just below the hips. */
export function tunic(paint: Paint, waist: number, chest: number): Part {
  return lathe(paint, [
    [0, -0.06],
    [waist + 0.05, -0.07],
    [waist, 0.09],
    [chest, 0.28],
    [chest * 0.8, 0.39],
    [0, 0.44],
  ]).size(1, 1, DEPTH);
}

export function band(paint: Paint, radius: number, height: number, y: number): Part {
  return tube(paint, radius, radius, height, 10)
    .turn(0, Math.PI / 10)
    .at(0, y)
    .size(1, 1, DEPTH);
}

export function belt(radius: number, paint: Paint = LEATHER): Parts {
  return [band(paint, radius, 0.07, 0.08), box(GOLD, 0.1, 0.09, 0.04).at(0, 0.08, radius * DEPTH)];
}

/** Hangs in folds from the back of the neck. */
export function cape(paint: Paint, wind: number, length = 0.62, ragged = 0.03): Part {
  const folds = 8;
  const cloth = new PlaneGeometry(1, 1, folds, 4);
  const corners = cloth.getAttribute('position');
  for (let index = 0; index < corners.count; index++) {
    const [round, down] = [corners.getX(index) * 2.8, 0.5 - corners.getY(index)];
    const fold = (index % (folds + 1)) % 2;
    const radius = 0.19 + down * (0.2 + fold * 0.05);
    const drop = down * (length - (down === 1 ? fold * ragged : 0));
    // One edge lifts more than the other, or a streaming cape would be seen edge on.
    const blown = wind * down * drop;
    corners.setXYZ(
      index,
      Math.sin(round) * radius - blown * 0.5,
      blown * (0.45 + round * 0.33) - drop,
      -Math.cos(round) * radius - blown * 0.6,
    );
  }
  cloth.computeVertexNormals();
  return twoSided(solid(cloth, paint)).at(0, 0.4);
}

/** For a head of radius 1. */
export function nose(skin: string, radius = 0.13): Part {
  return ball(glowing(skin, SKIN_GLOW), radius).at(0, -0.25, 0.98);
}

export function earsAndNose(skin: string, noseRadius?: number): Part {
  const ear = (side: number): Part => ball(glowing(skin, SKIN_GLOW), 0.22).size(0.6, 1, 0.8).at(side, -0.12);
  return group(pair(ear), nose(skin, noseRadius));
}
