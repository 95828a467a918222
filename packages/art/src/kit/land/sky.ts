import { CanvasTexture, IcosahedronGeometry, SRGBColorSpace, type Texture } from 'three';
import { group, type Part } from '../Part.ts';
import { glowing, solid } from '../shapes.ts';
import { between } from './chance.ts';

/** A background that runs through colours, each at a share of the picture's height. */
export function skyOf(stops: readonly (readonly [down: number, color: string])[]): Texture {
  const canvas = new OffscreenCanvas(1, 512);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  const gradient = pen.createLinearGradient(0, 0, 0, canvas.height);
  for (const [down, color] of stops) gradient.addColorStop(down, color);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 1, canvas.height);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

/** Across, up and how large. */
const PUFFS = [
  [-2, 0, 0.5],
  [-1.2, 0.1, 0.75],
  [-0.3, 0.55, 0.95],
  [0.1, 0, 0.7],
  [0.8, 0.35, 0.75],
  [1.5, 0, 0.6],
  [2.2, -0.1, 0.38],
] as const;

/** About 5 wide, and lit by a low sun. */
export function cloud(): Part {
  const puff = ([x, y, radius]: (typeof PUFFS)[number]): Part => {
    const shape = new IcosahedronGeometry(radius * between(0.9, 1.15), 2).translate(x, y, between(-0.3, 0.3));
    const corners = shape.getAttribute('position');
    for (let index = 0; index < corners.count; index++)
      corners.setY(index, Math.max(-0.2, corners.getY(index)));
    return solid(shape, glowing('#c8b0bc', 0.95));
  };
  return group(PUFFS.map(puff));
}
