import {
  DirectionalLight,
  HemisphereLight,
  Matrix4,
  Mesh,
  type Object3D,
  OrthographicCamera,
  Scene,
} from 'three';
import { SCENERY } from '../frames.ts';
import { FLAT } from '../kit/land/ground.ts';
import { group, type Part } from '../kit/Part.ts';
import { seeded } from '../kit/random.ts';
import type { SceneryModel } from '../models/Model.ts';
import { blankCanvas, render } from './render.ts';
import type { NamedShots } from './Shot.ts';

const MODELS = import.meta.glob<SceneryModel>('../models/scenery/*.ts', { eager: true, import: 'model' });

const { pixels, span, foot, tilt } = SCENERY;
const OUTLINE = 1.3;

/** The sun is further to the side than for a figure, so that slopes and walls differ in shade. */
function daylight(): Object3D[] {
  const sun = new DirectionalLight('#fff0d0', 2.7);
  sun.position.set(-3.8, 4.4, 3.7);
  sun.castShadow = true;
  sun.shadow.normalBias = 0.012;
  Object.assign(sun.shadow.camera, { left: -1, right: 1, top: 1, bottom: -1 });
  return [sun, new HemisphereLight('#d8e4ff', '#a89890', 1.65)];
}

function fromAbove(model: Object3D): HTMLCanvasElement {
  const camera = new OrthographicCamera(-span / 2, span / 2, span * foot, span * (foot - 1), -5, 5);
  camera.rotation.x = -tilt;
  return render(new Scene().add(model, ...daylight()), camera, pixels, pixels);
}

/** The model pressed onto the ground, away from the sun. */
function pressed(model: Part): Part {
  const whole = group(model);
  whole.matrixAutoUpdate = false;
  whole.matrix = new Matrix4()
    .makeShear(0, 0, 0.24, 0.02, 0, 0)
    .premultiply(new Matrix4().makeScale(1, 0.01, 1));
  whole.traverse((part) => part instanceof Mesh && Object.assign(part, { castShadow: false }));
  return group(whole);
}

/** Ground, then shadow, then what stands. Its outline is a shade of its own colours, so figures stand out. */
function take(build: () => Part): HTMLCanvasElement {
  seeded(1);
  const model = build();
  const ground = fromAbove(group(model.getObjectsByProperty('name', FLAT)));
  const standing = fromAbove(model);
  const pen = blankCanvas(pixels, pixels);
  pen.drawImage(ground, 0, 0);
  pen.filter = 'brightness(0.15) blur(2.5px) opacity(0.36)';
  pen.drawImage(fromAbove(pressed(model)), 1, 3);
  pen.filter = 'brightness(0.36) saturate(1.3)';
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 4)
    pen.drawImage(standing, Math.cos(angle) * OUTLINE, Math.sin(angle) * OUTLINE);
  pen.filter = 'none';
  pen.drawImage(standing, 0, 0);
  return pen.canvas;
}

export function sceneryShots(): NamedShots {
  return Object.values(MODELS)
    .flatMap((model) => Object.entries(model))
    .map(([name, build]) => [`scenery/${name}`, { quality: 0.8, take: () => take(build) }]);
}
