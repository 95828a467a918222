import { type Knot, pathThrough, thicknessAt } from './figure/forms.ts';
import { group, type Parts, times } from './Part.ts';

/** Things evenly along a `tendril`, each with its x along the curve as the viewer sees it, and its thickness as 1. */
export function along(knots: readonly Knot[], count: number, make: (index: number) => Parts): Parts {
  const path = pathThrough(knots);
  return times(count, (index) => {
    const share = path.getUtoTmapping((index + 0.5) / count, 0);
    const [{ x, y, z }, heading] = [path.getPoint(share), path.getTangent(share)];
    return group(make(index))
      .at(x, y, z)
      .turn(0, 0, Math.atan2(heading.y, heading.x))
      .size(thicknessAt(knots, share));
  });
}
