import { SCENERY } from '../frames.ts';
import type { SceneryModel } from '../models/Model.ts';
import { outlined } from './finish.ts';
import { photograph } from './render.ts';
import type { NamedShots } from './Shot.ts';

const MODELS = import.meta.glob<SceneryModel>('../models/scenery/*.ts', { eager: true, import: 'model' });

export function sceneryShots(): NamedShots {
  return Object.values(MODELS)
    .flatMap((model) => Object.entries(model))
    .map(([name, build]) => [
      `scenery/${name}`,
      { quality: 0.85, take: () => outlined(photograph(build(), SCENERY), 1) },
    ]);
}
