import { decode } from '@cwasm/webp';
import { STAGE_POSES, type StagePose } from '@lairlands/art/frames';
import { PNG } from 'pngjs';
import type { Assets } from './Assets.ts';

/** The baked pictures as addresses for an SVG. resvg reads no WebP, so each is made a PNG, once. */
export class Sprites {
  readonly #assets: Assets;
  readonly #known = new Map<string, string>();

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  scenery(name: string): string {
    return this.#cut(`scenery/${name}`);
  }

  backdrop(name: string): string {
    return this.#cut(`backdrops/${name}`);
  }

  fighter(who: string, pose: StagePose): string {
    return this.#cut(`fighters/${who}`, STAGE_POSES.indexOf(pose), STAGE_POSES.length);
  }

  #cut(name: string, frame = 0, frames = 1): string {
    const key = `${name} ${frame}`;
    const address = this.#known.get(key) ?? this.#convert(name, frame, frames);
    this.#known.set(key, address);
    return address;
  }

  #convert(name: string, frame: number, frames: number): string {
    const { width, height, data } = decode(this.#assets.read(`pictures/${name}.webp`));
    const strip = new PNG({ width, height });
    strip.data.set(data);
    const cut = new PNG({ width: width / frames, height });
    PNG.bitblt(strip, cut, frame * cut.width, 0, cut.width, height, 0, 0);
    return `data:image/png;base64,${PNG.sync.write(cut, { filterType: 1, deflateLevel: 1 }).toString('base64')}`;
  }
}
