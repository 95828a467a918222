import { INK } from '../kit/palette.ts';
import { blankCanvas } from './render.ts';

const OUTLINE_STAMPS = 12;

/** The picture with a dark line round it, `width` pixels thick. */
export function outlined(picture: HTMLCanvasElement, width: number): HTMLCanvasElement {
  const pen = blankCanvas(picture.width, picture.height);
  for (let stamp = 0; stamp < OUTLINE_STAMPS; stamp++) {
    const angle = (2 * Math.PI * stamp) / OUTLINE_STAMPS;
    pen.drawImage(picture, Math.cos(angle) * width, Math.sin(angle) * width);
  }
  pen.globalCompositeOperation = 'source-in';
  pen.fillStyle = INK;
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.globalCompositeOperation = 'source-over';
  pen.drawImage(picture, 0, 0);
  return pen.canvas;
}

/** Square pictures side by side, so that a change of pose needs no request. */
export function strip(pictures: readonly HTMLCanvasElement[], pixels: number): HTMLCanvasElement {
  const pen = blankCanvas(pixels * pictures.length, pixels);
  for (const [index, picture] of pictures.entries()) pen.drawImage(picture, index * pixels, 0);
  return pen.canvas;
}
