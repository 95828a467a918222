import { STAGE } from '../frames.ts';
import { seeded } from '../kit/random.ts';
import type { PropModel } from '../models/Model.ts';
import { touchesEdge } from './finish.ts';
import { inked } from './ink.ts';
import { byFileName, type NamedShots } from './Shot.ts';

const MODELS = import.meta.glob<PropModel>('../models/props/*.ts', { eager: true, import: 'model' });

function take(name: string, build: PropModel): HTMLCanvasElement {
  seeded(1);
  const picture = inked(build(), STAGE, 3);
  if (touchesEdge(picture)) throw new Error(`The prop ${name} leaves its frame.`);
  return picture;
}

export function propShots(): NamedShots {
  return byFileName(MODELS).map(([name, build]) => [
    `props/${name}`,
    { quality: 0.85, take: () => take(name, build) },
  ]);
}
