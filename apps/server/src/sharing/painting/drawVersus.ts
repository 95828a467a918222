import { POSTER_WIDTH, plain, type Versus } from '../Preview.ts';
import { drawIsland } from './drawIsland.ts';
import type { Easel } from './Easel.ts';
import { COLOURS, moved, panel, TINTS, tag } from './svg.ts';

const MIDDLE = POSTER_WIDTH / 2;
/** From the middle to each corner. */
const REACH = 390;
const PLATES = 502;

/** The lead as a curve about the origin: Blue's above the line, and Red's below. */
function drawLeads(leads: readonly number[], width: number, height: number): string {
  const most = Math.max(10, ...leads.map(Math.abs));
  const points = leads.map(
    (lead, round) => `L${((round + 1) / leads.length - 0.5) * width} ${(-lead / most) * (height / 2)}`,
  );
  const d = `M${-width / 2} 0${points.join('')}V0z`;
  const half = (tint: 'blue' | 'red', y: number): string =>
    tag('clipPath', { id: tint }, tag('rect', { x: -width / 2, y, width, height })) +
    tag('path', { d, fill: TINTS[tint], 'clip-path': `url(#${tint})` });
  const line = tag('path', { d: `M${-width / 2} 0h${width}`, stroke: COLOURS.muted, opacity: 0.6 });
  return half('blue', -height) + half('red', 0) + line;
}

function drawMiddle(easel: Easel, { island, score, leads = [], corners }: Versus): string {
  if (!score) return corners.length > 1 ? easel.title(plain('vs'), 390, 130, 300) : '';
  const unit = { face: 'body', size: 23, maxWidth: 260, fill: COLOURS.muted } as const;
  if (!island)
    return (
      easel.title(plain(score.value), 380, 140, 400) +
      moved(0, 410, panel(170, 46), easel.words(plain(score.unit), 31, unit))
    );
  return (
    moved(0, 330, drawIsland(island, easel.sprites, 440, 270)) +
    moved(
      0,
      PLATES,
      panel(340, 104),
      easel.words(plain(score.value), 50, { face: 'heading', size: 46, maxWidth: 300, fill: COLOURS.gold }),
      leads.length > 2 ? moved(0, 79, drawLeads(leads, 290, 36)) : easel.words(plain(score.unit), 84, unit),
    )
  );
}

/** Two sides face to face, with the score or the map between them. */
export function drawVersus(easel: Easel, scene: Versus): string {
  const isAlone = scene.corners.length === 1;
  // A hero who stands alone shares the middle with the score.
  const aside = isAlone && scene.score ? 200 : 0;
  const corners = scene.corners.map((corner, place) =>
    moved(
      MIDDLE + (isAlone ? -aside : place === 0 ? -REACH : REACH),
      PLATES,
      moved(0, -14, easel.figure(corner, 500, place === 1)),
      easel.plate(corner, 372),
    ),
  );
  return corners.join('') + moved(MIDDLE + aside, 0, drawMiddle(easel, scene));
}
