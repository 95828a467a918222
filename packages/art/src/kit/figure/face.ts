import {
  CanvasTexture,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  SphereGeometry,
  SRGBColorSpace,
} from 'three';
import { group, type Part } from '../Part.ts';
import { INK } from '../palette.ts';

import { type Expression, type Lid, MOODS, type Mood } from './moods.ts';

export interface Features {
  readonly skin: string;
  readonly iris: string;
  /** The colour and thickness of the brows. */
  readonly brows?: readonly [color: string, width: number];
  readonly whites?: string;
  readonly eyeSize?: number;
  readonly lashes?: boolean;
  /** At 0 there is none. */
  readonly mouthSize?: number;
  readonly fangs?: boolean;
  /** SVG paths painted on first: war paint, a beard, a blush. */
  readonly marks?: readonly (readonly [color: string, path: string])[];
}

export type Pen = CanvasRenderingContext2D;

export const SKIN_GLOW = 0.18;
const PIXELS = 400;
/** How far round the head the painted face goes each way, in radians. */
const SPREAD = 1.1;

export function fill(pen: Pen, color: string, path: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

export function line(pen: Pen, color: string, width: number, path: string): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(path));
}

export function oval(x: number, y: number, across: number, down: number): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

/** Drawn with the nose to its left. `side` undoes the mirroring, so that both eyes look at the foe. */
function paintOpenEye(pen: Pen, lid: Lid, features: Features, side: number): void {
  const [inner, outer] = [lid[0] - 19, lid[1] - 19];
  const top = `M-16 ${inner + 3}Q0 ${(inner + outer) / 2 - 4} 16 ${outer + 4}`;
  const shape = `${top}Q22 18 0 18Q-20 18 -16 ${inner + 3}Z`;
  pen.save();
  pen.clip(new Path2D(shape));
  fill(pen, features.whites ?? '#ffffff', shape);
  fill(pen, features.iris, oval(side * 4, 2, 12, 15));
  fill(pen, INK, oval(side * 5, 2, 7, 10));
  fill(pen, '#ffffff', oval(side * 1, -2, 3.5, 3.5));
  pen.restore();
  line(pen, INK, 2, shape);
  line(pen, INK, 5.5, features.lashes ? `${top}l7 -4` : top);
}

function paintMouth(pen: Pen, { mouth, inside }: Expression, fangs: boolean): void {
  if (inside) {
    pen.save();
    pen.clip(new Path2D(mouth));
    fill(pen, inside === 'teeth' ? '#ffffff' : '#5a1526', mouth);
    if (inside === 'teeth') line(pen, INK, 2.5, fangs ? `M-42 -2${'l7 14l7 -14'.repeat(6)}` : 'M-30 5H30');
    else {
      fill(pen, '#f0697a', oval(2, 23, 15, 11));
      fill(pen, '#ffffff', fangs ? `M-30 -20V-6${'l6 11l6 -11'.repeat(5)}V-20Z` : 'M-30 -20V-1H30V-20Z');
    }
    pen.restore();
  }
  line(pen, INK, inside ? 3.5 : 4.5, mouth);
}

function paintEye(pen: Pen, features: Features, { eye, brow }: Expression, side: number): void {
  if (typeof eye === 'string') line(pen, INK, 7, eye);
  else paintOpenEye(pen, eye, features, side);
  const [inner, outer] = brow;
  if (features.brows) line(pen, ...features.brows, `M-17 ${inner}Q2 ${(inner + outer) / 2 - 5} 18 ${outer}`);
}

function paintFace(pen: Pen, features: Features, expression: Expression): void {
  const { eyeSize = 1, mouthSize = 1, marks = [], fangs = false } = features;
  for (const [color, path] of marks) fill(pen, color, path);
  for (const side of [-1, 1]) {
    pen.save();
    pen.transform(side * eyeSize, 0, 0, eyeSize, side * 35, 2);
    paintEye(pen, features, expression, side);
    pen.restore();
  }
  pen.transform(mouthSize, 0, 0, mouthSize, 0, 45);
  if (mouthSize > 0) paintMouth(pen, expression, fangs);
}

/** A ball of radius 1 with a picture on its front, which `paint` draws from −100 to 100 each way. */
export function paintedBall(color: string, paint: (pen: Pen) => void): Part {
  const pen = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS }).getContext(
    '2d',
  );
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  pen.setTransform(PIXELS / 200, 0, 0, PIXELS / 200, PIXELS / 2, PIXELS / 2);
  paint(pen);
  const map = Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace });
  const from = Math.PI / 2 - SPREAD;
  const patch = new SphereGeometry(1.01, 16, 16, from, 2 * SPREAD, from, 2 * SPREAD);
  // Smooth, and lit partly from within, so that no facet or hat's shadow hides an expression.
  const skin = new MeshStandardMaterial({ color, emissive: color, emissiveIntensity: SKIN_GLOW });
  const head = Object.assign(new Mesh(new SphereGeometry(1, 20, 14), skin), {
    castShadow: true,
    receiveShadow: true,
  });
  return group(head, new Mesh(patch, new MeshBasicMaterial({ map, transparent: true })));
}

/** Two lights for eyes, in a face that is otherwise dark. */
export function paintBurningEyes(pen: Pen, color: string, mood: Mood, size: number): void {
  const { eye } = MOODS[mood];
  for (const side of [-1, 1]) {
    pen.save();
    pen.transform(side * size, 0, 0, size, side * 28 * size, 0);
    if (typeof eye === 'string') line(pen, color, 8, eye);
    else {
      fill(pen, color, `M-18 ${eye[0] - 15}L19 ${eye[1] - 18}Q23 17 1 17Q-17 17 -18 ${eye[0] - 15}Z`);
      fill(pen, '#ffffff', oval(side * 3, 6, 6, 7));
    }
    pen.restore();
  }
}

/** One eye that fills a ball of radius 1. */
export function eyeball(features: Features, mood: Mood, side: number): Part {
  return paintedBall(features.skin, (pen) => {
    pen.scale(side * 4, 4);
    paintEye(pen, features, MOODS[mood], side);
  });
}

/** A bare head of radius 1. */
export function face(features: Features, mood: Mood): Part {
  return paintedBall(features.skin, (pen) => paintFace(pen, features, MOODS[mood]));
}
