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

/** WebP keeps opacity without loss, so each level of it costs bytes. */
const OPACITY_STEP = 255 / 5;

function coarsenOpacity(pen: CanvasRenderingContext2D): void {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  image.data.set(
    image.data.map((value, index) =>
      index % 4 === 3 ? Math.round(value / OPACITY_STEP) * OPACITY_STEP : value,
    ),
  );
  pen.putImageData(image, 0, 0);
}

/** Whether anything is drawn in the outermost pixels, and so is probably cut off. */
export function touchesEdge(picture: HTMLCanvasElement): boolean {
  const { width, height } = picture;
  const pen = blankCanvas(width, height);
  pen.drawImage(picture, 0, 0);
  pen.clearRect(1, 1, width - 2, height - 2);
  return pen.getImageData(0, 0, width, height).data.some((value) => value > 0);
}

/** Square pictures side by side, so that a change of pose needs no request. */
export function strip(pictures: readonly HTMLCanvasElement[], pixels: number): HTMLCanvasElement {
  const pen = blankCanvas(pixels * pictures.length, pixels);
  for (const [index, picture] of pictures.entries()) pen.drawImage(picture, index * pixels, 0);
  coarsenOpacity(pen);
  return pen.canvas;
}
