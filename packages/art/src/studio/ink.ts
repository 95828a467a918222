import type { BufferGeometry } from 'three';
import { BackSide, Mesh, MeshBasicMaterial, MeshStandardMaterial, type Object3D, Vector3 } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Frame } from '../frames.ts';
import { isEffect } from '../kit/figure/effects.ts';
import { group } from '../kit/Part.ts';
import { INK } from '../kit/palette.ts';
import { outlined } from './finish.ts';
import { photograph } from './render.ts';

/** The thickness of the lines between parts, in the model's units. */
const LINE = 0.013;

function meshesOf(model: Object3D): Mesh[] {
  return model.getObjectsByProperty('isMesh', true).filter((part) => part instanceof Mesh);
}

/** A mesh's skin, a line's thickness further out. */
function swollen(mesh: Mesh): BufferGeometry {
  const skin = mergeVertices(mesh.geometry.clone().deleteAttribute('normal').deleteAttribute('uv'));
  skin.applyMatrix4(mesh.matrixWorld).computeVertexNormals();
  const [corners, normals] = [skin.getAttribute('position'), skin.getAttribute('normal')];
  for (let index = 0; index < corners.count; index++) {
    const out = new Vector3().fromBufferAttribute(normals, index).multiplyScalar(LINE);
    const { x, y, z } = new Vector3().fromBufferAttribute(corners, index).add(out);
    corners.setXYZ(index, x, y, z);
  }
  return skin;
}

/** Only the far side of each skin is drawn, so it shows as a line where one part passes before another. */
function linesOf(model: Object3D): Mesh {
  model.updateMatrixWorld(true);
  const solids = meshesOf(model).filter(
    (mesh) => mesh.material instanceof MeshStandardMaterial && !isEffect(mesh),
  );
  return new Mesh(
    mergeGeometries(solids.map(swollen)),
    new MeshBasicMaterial({ color: INK, side: BackSide }),
  );
}

/** A figure with thin lines between its parts and one of `outline` pixels round it, though not round its effects. */
export function inked(model: Object3D, frame: Frame, outline: number): HTMLCanvasElement {
  const figure = group(linesOf(model), model);
  const whole = photograph(figure, frame);
  const effects = meshesOf(model).filter(isEffect);
  if (effects.length === 0) return outlined(whole, outline);
  for (const effect of effects) effect.visible = false;
  const picture = outlined(photograph(figure, frame), outline);
  picture.getContext('2d')?.drawImage(whole, 0, 0);
  return picture;
}
