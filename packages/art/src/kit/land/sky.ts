import { CanvasTexture, SRGBColorSpace, type Texture } from 'three';
import { group, type Part, times } from '../Part.ts';
import { dome } from '../shapes.ts';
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

/** About 5 wide, with a flat underside. */
export function cloud(): Part {
  const puff = (index: number): Part =>
    dome({ color: '#e8b4a8', glow: 0.5 }, 1.15 - Math.abs(index - 3) * 0.24 + between(-0.15, 0.15)).at(
      (index - 3) * 0.75,
      0,
      between(-0.4, 0.4),
    );
  return group(times(7, puff));
}
