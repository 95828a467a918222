import { CatmullRomCurve3, MathUtils, TubeGeometry, Vector3 } from 'three';
import type { Knot } from './figure/forms.ts';
import { group, type Part, type Parts, times } from './Part.ts';
import { type Paint, solid } from './shapes.ts';

// Smooth curves through knots: a root, a chain, a dragon's neck.

const STEPS_PER_KNOT = 4;

function curveOf(knots: readonly Knot[]): CatmullRomCurve3 {
  return new CatmullRomCurve3(knots.map(([x, y, z]) => new Vector3(x, y, z)));
}

/** The thickness at a `share` of the curve's length. */
function radiusAt(knots: readonly Knot[], curve: CatmullRomCurve3, share: number): number {
  const place = curve.getUtoTmapping(share, 0) * (knots.length - 1);
  const [from, to] = [knots[Math.floor(place)], knots[Math.ceil(place)]];
  return MathUtils.lerp(from?.[3] ?? 0, to?.[3] ?? 0, place % 1);
}

/** A tube that bends and tapers through its knots. Its ends are open. */
export function sweep(paint: Paint, knots: readonly Knot[], sides = 7): Part {
  const curve = curveOf(knots);
  const steps = (knots.length - 1) * STEPS_PER_KNOT;
  const geometry = new TubeGeometry(curve, steps, 1, sides);
  const corners = geometry.getAttribute('position');
  for (let index = 0; index < corners.count; index++) {
    const share = Math.floor(index / (sides + 1)) / steps;
    const corner = new Vector3().fromBufferAttribute(corners, index);
    const { x, y, z } = curve.getPointAt(share).lerp(corner, radiusAt(knots, curve, share));
    corners.setXYZ(index, x, y, z);
  }
  return solid(geometry, paint);
}

/** Things evenly along a `sweep`, each with its x along the curve as the viewer sees it, and its thickness as 1. */
export function along(knots: readonly Knot[], count: number, make: (index: number) => Parts): Parts {
  const curve = curveOf(knots);
  return times(count, (index) => {
    const share = (index + 0.5) / count;
    const [{ x, y, z }, heading] = [curve.getPointAt(share), curve.getTangentAt(share)];
    return group(make(index))
      .at(x, y, z)
      .turn(0, 0, Math.atan2(heading.y, heading.x))
      .size(radiusAt(knots, curve, share));
  });
}
