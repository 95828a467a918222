import {
  AdditiveBlending,
  type Blending,
  DataTexture,
  LinearFilter,
  NormalBlending,
  PointLight,
  Sprite,
  SpriteMaterial,
} from 'three';
import { group, type Part, times } from '../Part.ts';
import { flame } from './buildings.ts';
import { between } from './chance.ts';

// Light and what it shines through, for backdrops.

const PIXELS = 128;

/** White that fades to nothing from its middle. */
function fade(): DataTexture {
  const bytes = new Uint8Array(PIXELS * PIXELS * 4).fill(255);
  for (let pixel = 0; pixel < PIXELS * PIXELS; pixel++) {
    const reach = Math.hypot((pixel % PIXELS) / PIXELS - 0.5, Math.floor(pixel / PIXELS) / PIXELS - 0.5) * 2;
    bytes[pixel * 4 + 3] = 255 * Math.max(0, 1 - reach * reach) ** 3;
  }
  return Object.assign(new DataTexture(bytes, PIXELS, PIXELS), {
    magFilter: LinearFilter,
    needsUpdate: true,
  });
}

const FADE = fade();

function smudge(color: string, opacity: number, blending: Blending, rotation = 0): Part {
  const look = { map: FADE, color, opacity, blending, rotation, depthWrite: false, fog: false };
  return group(new Sprite(new SpriteMaterial(look)));
}

export function halo(color: string, width: number, strength = 0.4): Part {
  return group(smudge(color, strength, AdditiveBlending).size(width));
}

export function mist(color: string, width: number, height: number, thickness = 0.3): Part {
  return group(smudge(color, thickness, NormalBlending).size(width, height, 1));
}

/** A shaft of light that leans by `lean` radians. */
export function beam(color: string, width: number, length: number, lean: number, strength = 0.15): Part {
  return group(smudge(color, strength, AdditiveBlending, lean).size(width, length, 1));
}

export function lamp(color: string, power: number): Part {
  return group(new PointLight(color, power, 15, 1.6));
}

/** Sparks or fireflies, in a space `width` across and `height` high above the origin. */
export function motes(color: string, count: number, width: number, height: number): Part {
  const mote = (): Part =>
    group(halo(color, 0.26, 0.25), halo(color, 0.07, 1))
      .at(between(-width, width) / 2, between(0, height), between(-0.6, 0.6))
      .size(between(0.5, 1.2));
  return group(times(count, mote));
}

/** A flame about 1 high, with its glow and sparks. It lights nothing: that takes a `lamp`. */
export function fire(outer = '#ff6a1f', inner = '#ffd95e'): Part {
  return group(
    flame(outer, inner),
    halo(outer, 3, 0.42).at(0, 0.45, 0.5),
    motes(inner, 6, 0.9, 1.3).at(0, 0.7),
  );
}
