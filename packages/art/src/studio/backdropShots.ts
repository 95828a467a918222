import { seeded } from '../kit/random.ts';
import type { BackdropModel } from '../models/Model.ts';
import { blankCanvas, render } from './render.ts';
import { byFileName, type NamedShots } from './Shot.ts';

const MODELS = import.meta.glob<BackdropModel>('../models/backdrops/*.ts', { eager: true, import: 'model' });

const WIDTH = 1920;
const HEIGHT = 1200;

/** What is bright spills a little over what is round it. */
function bloomed(picture: HTMLCanvasElement): HTMLCanvasElement {
  const pen = blankCanvas(WIDTH, HEIGHT);
  pen.drawImage(picture, 0, 0);
  pen.globalCompositeOperation = 'screen';
  pen.filter = 'brightness(0.7) contrast(3) blur(22px) opacity(0.4)';
  pen.drawImage(picture, 0, 0);
  return pen.canvas;
}

function take(build: BackdropModel): HTMLCanvasElement {
  seeded(1);
  const { scene, camera } = build();
  return bloomed(render(scene, camera, WIDTH, HEIGHT, 1));
}

export function backdropShots(): NamedShots {
  return byFileName(MODELS).map(([name, build]) => [
    `backdrops/${name}`,
    { quality: 0.8, take: () => take(build) },
  ]);
}
