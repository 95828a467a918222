import {
  Color,
  CylinderGeometry,
  Fog,
  HemisphereLight,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  SpotLight,
} from 'three';
import type { BackdropModel } from '../../models/Model.ts';
import { group, type Part, type Parts, pair, times } from '../Part.ts';
import { BONE } from '../palette.ts';
import { box, cone, glowing, solid, tube } from '../shapes.ts';
import { fire, halo } from './air.ts';
import { drum, flame, taper } from './buildings.ts';
import { between } from './chance.ts';
import { around } from './ground.ts';
import { blend, faceted, roughened } from './rocks.ts';

export interface Mood {
  /** Of the distance. */
  readonly fog: string;
  /** Of the light that comes from all round. */
  readonly sky: string;
  /** Of the pool of light where the fighters stand. */
  readonly pool: string;
}

/** The floor is at height 0, and reaches half way up the picture at about z = −5. */
export function stage({ fog, sky, pool }: Mood, ...parts: Parts[]): ReturnType<BackdropModel> {
  const spot = new SpotLight(pool, 150, 0, 0.66, 1, 1.6);
  spot.position.set(-1, 8.5, 3.5);
  spot.castShadow = true;
  spot.shadow.mapSize.set(1024, 1024);
  spot.shadow.normalBias = 0.04;
  const scene = new Scene().add(group(parts), spot, new HemisphereLight(sky, fog, 1));
  scene.background = new Color(fog);
  scene.fog = new Fog(fog, 11, 30);
  const camera = new PerspectiveCamera(38, 1.6);
  camera.position.set(0, 2.8, 9.5);
  camera.lookAt(0, 0.9, 0);
  return { scene, camera };
}

/** Trodden ground, in facets that are between two colours. */
export function earth(dark: string, light: string): Part {
  const shape = roughened(new PlaneGeometry(44, 32, 52, 38), 0.3)
    .scale(1, 1, 0.14)
    .rotateX(-Math.PI / 2)
    .translate(0, -0.03, -8);
  return faceted(shape, ({ x, z }) => blend(light, dark, Math.hypot(x / 7, z / 5) + between(-0.2, 0)));
}

/** Flat stones sunk in the ground, which thin out away from where the fighters stand. */
export function paving(dark: string, light: string): Parts {
  const stone = (x: number, z: number): Parts =>
    Math.hypot(x / 5.4, (z - 0.4) / 4.2) < between(0.55, 1.2) &&
    solid(
      roughened(new CylinderGeometry(0.46, 0.53, 1, 6), 0.07),
      blend(dark, light, between(0, 1)).getStyle(),
    )
      .at(x, -0.01, z)
      .size(between(0.92, 1.08), 0.07, between(0.92, 1.05));
  return times(11, (row) =>
    times(13, (index) => stone((index - 6.25 + (row % 2) / 2) * 1.02, 4.8 - row * 0.88)),
  );
}

/** A wall of dressed stones that faces the front. */
export function masonry(dark: string, light: string, across: number, courses: number): Part {
  const stone = (x: number, y: number): Parts =>
    box(blend(dark, light, between(0, 1)).getStyle(), 0.86, 0.42, 0.5).at(x, y, between(-0.04, 0.04));
  return group(
    times(courses, (course) =>
      times(across, (index) => stone((index - across / 2 + (course % 2) / 2) * 0.9, 0.22 + course * 0.45)),
    ),
  );
}

/** The stones round an `archway` of this width and height. */
export function archStones(color: string, width: number, height: number, thickness = 0.42): Part {
  const radius = (width + thickness) / 2;
  const spring = height - width / 2;
  const courses = Math.round(spring / 0.5);
  const stone = (length: number, bulk = 1): Part =>
    box(blend(color, '#000000', between(0, 0.25)).getStyle(), thickness * bulk, length * 0.94, 0.7 * bulk);
  return group(
    pair((side) =>
      times(courses, (course) =>
        stone(spring / courses).at(side * radius, ((course + 0.5) * spring) / courses),
      ),
    ),
    times(9, (index) =>
      group(stone((radius * Math.PI) / 8.4, index === 4 ? 1.3 : 1).at(radius, 0))
        .at(0, spring)
        .turn(0, 0, ((index + 0.5) * Math.PI) / 9),
    ),
  );
}

export function brazier(stone: string, outer?: string, inner?: string): Part {
  return group(
    taper(stone, 0.6, 0.45, 0.2),
    taper(stone, 0.34, 0.24, 1.1),
    tube('#2e2838', 0.42, 0.16, 0.28, 8).at(0, 1.2),
    around(0.4, 8, () => cone('#2e2838', 0.05, 0.24, 4).at(0, 1.42).turn(0.3)),
    fire(outer, inner).at(0, 1.3).size(0.85),
  );
}

export function candles(): Part {
  const candle = (height: number): Part =>
    group(drum(glowing(BONE, 0.25), 0.045, height), flame('#ffb040', '#fff2b0').at(0, height).size(0.16)).at(
      between(-0.3, 0.3),
      0,
      between(-0.2, 0.2),
    );
  return group(
    times(5, () => candle(between(0.12, 0.45))),
    halo('#ffa040', 1.7, 0.3).at(0, 0.45, 0.4),
  );
}

export function crystals(color: string): Part {
  const shard = (index: number): Part =>
    group(
      tube(glowing(color, 0.4), 0.13, 0.09, 0.7, 5).at(0, 0.35),
      cone(glowing(color, 0.7), 0.13, 0.25, 5).at(0, 0.825),
    )
      .at((index - 2) * 0.13, 0, between(-0.15, 0.15))
      .size(1.35 - Math.abs(index - 2) * 0.32 + between(-0.15, 0.15))
      .turn(between(-0.2, 0.2), 0, (2 - index) * 0.33);
  return group(times(5, shard), halo(color, 2.8, 0.25).at(0, 0.6, 0.6));
}
