import { Vector2 } from 'three';
import { type Point, strand } from '../../../kit/figure/forms.ts';
import { group, type Part, type Parts } from '../../../kit/Part.ts';
import { ball, glowing, sheet } from '../../../kit/shapes.ts';
import { DARK_SCALES, HORN } from './colors.ts';
import type { Wing } from './stances.ts';

function mix(from: Point, to: Point, share: number): Point {
  const { x, y } = new Vector2(...from).lerp(new Vector2(...to), share);
  return [x, y];
}

/** The skin between two fingers, scalloped at its edge, and shaded on one side of its fold. */
function web(wrist: Point, from: Point, to: Point, [light, dark]: readonly [string, string]): Parts {
  const edge = (share: number): Point => mix(mix(from, to, share), wrist, 0.8 * share * (1 - share));
  return [
    sheet(glowing(dark, 0.25), [wrist, ...[0, 0.12, 0.25, 0.4].map(edge)], 0.01),
    sheet(glowing(light, 0.25), [wrist, ...[0.4, 0.55, 0.7, 0.85, 1].map(edge)], 0.01),
  ];
}

/** Flat to the viewer. */
export function wing(
  root: Point,
  [wrist, ...tips]: Wing,
  skin: readonly [light: string, dark: string],
): Part {
  const [x, y] = wrist;
  const flank: Point = [root[0], root[1] - 0.25];
  const elbow = mix(mix(root, wrist, 0.45), tips.at(-1) ?? root, 0.15);
  const thumb = Math.sign(x - (tips[0]?.[0] ?? 0));
  return group(
    tips.map((tip, index) => {
      const [knuckleX, knuckleY] = mix(wrist, tip, 0.5);
      return [
        web(wrist, tip, tips[index + 1] ?? flank, skin),
        strand(DARK_SCALES, [x, y, 0.02, 0.042], [knuckleX, knuckleY, 0.02, 0.03], [...tip, 0.02, 0.008]),
      ];
    }),
    ball(DARK_SCALES, 0.115).at(...root, 0.03),
    strand(
      DARK_SCALES,
      [...root, 0.03, 0.1],
      [...elbow, 0.03, 0.07],
      [x, y, 0.03, 0.06],
      [x, y + 0.02, 0.03, 0],
    ),
    strand(
      HORN,
      [x, y, 0.03, 0.05],
      [x + thumb * 0.03, y + 0.11, 0.03, 0.035],
      [x + thumb * 0.13, y + 0.18, 0.03, 0],
    ),
  );
}
