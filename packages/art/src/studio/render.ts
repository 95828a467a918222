import {
  type Camera,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  type Object3D,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import type { Frame } from '../frames.ts';

/** Rendered this many times too large and then shrunk, for smooth edges. */
const OVERSAMPLING = 2;
const CAMERA_DISTANCE = 12;

const renderer = new WebGLRenderer({ alpha: true, antialias: true, preserveDrawingBuffer: true });
renderer.shadowMap.enabled = true;

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

export function render(
  scene: Scene,
  camera: Camera,
  width: number,
  height: number,
  oversampling = OVERSAMPLING,
): HTMLCanvasElement {
  renderer.setSize(width * oversampling, height * oversampling, false);
  renderer.render(scene, camera);
  const pen = blankCanvas(width, height);
  pen.drawImage(renderer.domElement, 0, 0, width, height);
  scene.traverse((part) => part instanceof Mesh && part.geometry.dispose());
  return pen.canvas;
}

function studioLights(): Object3D[] {
  const key = new DirectionalLight('#fff1d6', 2.5);
  key.position.set(-2.5, 5, 4);
  key.castShadow = true;
  key.shadow.normalBias = 0.03;
  key.shadow.mapSize.set(1024, 1024);
  Object.assign(key.shadow.camera, { left: -3, right: 3, top: 3, bottom: -3 });
  // Figures look away from the key light, so their faces need one of their own.
  const fill = new DirectionalLight('#ffe6d0', 0.75);
  fill.position.set(3, 0.5, 5);
  const rim = new DirectionalLight('#8fb8ff', 2.2);
  rim.position.set(4, 2, -3);
  return [key, fill, rim, new HemisphereLight('#e4eeff', '#7d6678', 1.3)];
}

/** A model alone under a warm key light and a cool rim light, on a clear ground. */
export function photograph(model: Object3D, { pixels, span, foot, tilt }: Frame): HTMLCanvasElement {
  const camera = new OrthographicCamera(-span / 2, span / 2, span * foot, span * (foot - 1), 0.1, 40);
  camera.position.set(0, Math.sin(tilt), Math.cos(tilt)).multiplyScalar(CAMERA_DISTANCE);
  camera.lookAt(0, 0, 0);
  return render(new Scene().add(model, ...studioLights()), camera, pixels, pixels);
}
