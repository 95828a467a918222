import { STAGE } from '@lairlands/art/frames';
import type { Actor, Corner, Wording } from '../Preview.ts';
import { Assets } from './Assets.ts';
import { Lettering, type Style } from './Lettering.ts';
import { Sprites } from './Sprites.ts';
import { COLOURS, moved, panel, TINTS, tag } from './svg.ts';

/** The parts that every scene is made of. Each is drawn around the origin. */
export class Easel {
  readonly sprites: Sprites;
  readonly lettering: Lettering;

  constructor(webRoot: string) {
    const assets = new Assets(webRoot);
    this.sprites = new Sprites(assets);
    this.lettering = new Lettering(assets);
  }

  /** Centred, on a baseline at `y`. */
  words(wording: Wording, y: number, style: Style): string {
    const { svg, width } = this.lettering.set(wording, style);
    return moved(-width / 2, y, svg);
  }

  /** Large and golden, to stand on the world with no panel. */
  title(wording: Wording, y: number, size: number, maxWidth: number): string {
    const words = this.words(wording, y, { face: 'heading', size, maxWidth, fill: COLOURS.gold });
    return tag('g', { filter: 'url(#relief)' }, words);
  }

  /** It stands on the origin. */
  figure({ kind, tint, pose }: Actor, size: number, facesLeft = false): string {
    const href = this.sprites.fighter(`${kind}-${tint}`, pose ?? 'idle');
    const box = { x: -size / 2, y: -size * STAGE.foot, width: size, height: size };
    return tag(
      'g',
      { transform: facesLeft ? 'scale(-1 1)' : undefined },
      tag('circle', { cy: -size * 0.3, r: size * 0.5, fill: `url(#glow-${tint})` }),
      tag('ellipse', { rx: size * 0.2, ry: size * 0.04, fill: COLOURS.ink, opacity: 0.5 }),
      tag('image', { ...box, href, filter: pose ? undefined : 'url(#shadow)' }),
    );
  }

  /** It hangs from the origin. */
  plate({ name, note, tint }: Corner, width: number, stroke: string = TINTS[tint]): string {
    const maxWidth = width - 36;
    return (
      panel(width, 104, stroke) +
      this.words(name, 50, { face: 'heading', size: 40, maxWidth, fill: COLOURS.text }) +
      this.words(note, 84, { face: 'body', size: 23, maxWidth, fill: COLOURS.muted })
    );
  }
}
