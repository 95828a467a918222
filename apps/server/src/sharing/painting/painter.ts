import { Resvg } from '@resvg/resvg-js';
import { PNG } from 'pngjs';
import { POSTER_HEIGHT, POSTER_WIDTH, type Poster, plain } from '../Preview.ts';
import { drawLineup, drawPodium } from './drawGatherings.ts';
import { drawVersus } from './drawVersus.ts';
import { Easel } from './Easel.ts';
import { COLOURS, moved, panel, TINTS, tag } from './svg.ts';

const WHOLE = { width: POSTER_WIDTH, height: POSTER_HEIGHT };
const MARGIN = 28;

function fade(colour: string, ...opacities: number[]): string[] {
  return opacities.map((opacity, index) =>
    tag('stop', { offset: index / (opacities.length - 1), 'stop-color': colour, 'stop-opacity': opacity }),
  );
}

const DEFINITIONS = tag(
  'defs',
  {},
  tag('linearGradient', { id: 'dusk', x2: 0, y2: 1 }, ...fade(COLOURS.ink, 0.8, 0.45, 0.4, 0.8)),
  ...Object.entries(TINTS).map(([tint, colour]) =>
    tag('radialGradient', { id: `glow-${tint}` }, ...fade(colour, 0.5, 0.22, 0)),
  ),
  tag(
    'filter',
    { id: 'relief', x: -0.2, y: -0.5, width: 1.4, height: 2 },
    tag('feDropShadow', { dy: 4, stdDeviation: 4, 'flood-color': COLOURS.ink }),
  ),
  tag(
    'filter',
    { id: 'shadow' },
    tag('feFlood', { 'flood-color': COLOURS.ink }),
    tag('feComposite', { in2: 'SourceAlpha', operator: 'in' }),
  ),
);

function drawLabel(easel: Easel, label: string, live = false): string {
  const style = { face: 'body', size: 24, maxWidth: 720, fill: COLOURS.text } as const;
  const words = easel.lettering.set(plain(label), style);
  const width = words.width + (live ? 66 : 40);
  return moved(
    POSTER_WIDTH - MARGIN - width / 2,
    22,
    panel(width, 48),
    live && tag('circle', { cx: 27 - width / 2, cy: 24, r: 8, fill: TINTS.red }),
    moved(width / 2 - 20 - words.width, 33, words.svg),
  );
}

function drawScene(easel: Easel, { scene }: Poster): string {
  if (scene.type === 'versus') return drawVersus(easel, scene);
  return scene.type === 'podium' ? drawPodium(easel, scene) : drawLineup(easel, scene);
}

function draw(easel: Easel, poster: Poster): string {
  const { backdrop, label, live, headline } = poster;
  const brand = { face: 'heading', size: 38, maxWidth: 300, fill: COLOURS.text } as const;
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...WHOLE },
    DEFINITIONS,
    tag('image', { ...WHOLE, href: easel.sprites.backdrop(backdrop), preserveAspectRatio: 'xMidYMid slice' }),
    tag('rect', { ...WHOLE, fill: 'url(#dusk)' }),
    drawScene(easel, poster),
    moved(MARGIN, 59, easel.lettering.set(plain('Lairlands'), brand).svg),
    label && drawLabel(easel, label, live),
    moved(POSTER_WIDTH / 2, 0, easel.title(headline, 146, 66, 1080)),
  );
}

/** Gives a function from a poster to its PNG, made with the pictures and fonts of the web client at `webRoot`. */
export function painter(webRoot: string): (poster: Poster) => Uint8Array {
  const easel = new Easel(webRoot);
  return (poster) => {
    const png = new PNG(WHOLE);
    png.data = new Resvg(draw(easel, poster), { font: { loadSystemFonts: false } }).render().pixels;
    // The last bit of a colour cannot be seen, and is much of the file's weight.
    for (let at = 0; at < png.data.length; at++) png.data[at] = (png.data[at] ?? 0) | 1;
    return PNG.sync.write(png, { colorType: 2, filterType: 4 });
  };
}
