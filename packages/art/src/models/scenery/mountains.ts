import { group, type Part } from '../../kit/Part.ts';
import { seeded } from '../../kit/random.ts';
import { cone } from '../../kit/shapes.ts';
import type { SceneryModel } from '../Model.ts';

function peak(radius: number, height: number): Part {
  return group(
    cone('#8c8fa3', radius, height, 5).at(0, height / 2),
    cone('#ffffff', radius * 0.38, height * 0.36, 5).at(0, height * 0.83),
  );
}

function mountains(seed: number): Part {
  const random = seeded(seed);
  return group(peak(0.42, 0.75 + random() * 0.2).turn(0, random() * 3), peak(0.26, 0.45).at(0.25, 0, 0.2));
}

export const model: SceneryModel = { 'mountains-0': () => mountains(1) };
