import type { BackdropModel } from '../models/Model.ts';
import { render } from './render.ts';
import { byFileName, type NamedShots } from './Shot.ts';

const MODELS = import.meta.glob<BackdropModel>('../models/backdrops/*.ts', { eager: true, import: 'model' });

export function backdropShots(): NamedShots {
  return byFileName(MODELS).map(([name, build]) => {
    const take = (): HTMLCanvasElement => {
      const { scene, camera } = build();
      return render(scene, camera, 1920, 1200, 1);
    };
    return [`backdrops/${name}`, { quality: 0.8, take }];
  });
}
