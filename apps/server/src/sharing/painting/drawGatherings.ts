import { type Actor, type Lineup, POSTER_HEIGHT, POSTER_WIDTH, type Podium, plain } from '../Preview.ts';
import type { Easel } from './Easel.ts';
import { COLOURS, moved, panel, tag } from './svg.ts';

const MIDDLE = POSTER_WIDTH / 2;
const STEP_WIDTH = 356;
const STEPS = [
  { x: 0, top: 420 },
  { x: -1, top: 452 },
  { x: 1, top: 468 },
] as const;
const MEDALS = [COLOURS.gold, '#cfd6e6', '#d9935a'];

export function drawPodium(easel: Easel, { places }: Podium): string {
  const steps = STEPS.map(({ x, top }, index) => {
    const place = places[index];
    if (!place) return '';
    const medal = MEDALS[place.rank - 1] ?? COLOURS.muted;
    const rank = { face: 'heading', size: 34, maxWidth: 40, fill: COLOURS.ink } as const;
    return moved(
      MIDDLE + x * (STEP_WIDTH + 14),
      top,
      easel.figure(place, index === 0 ? 350 : 330, x > 0),
      moved(0, 6, panel(STEP_WIDTH, POSTER_HEIGHT, medal)),
      moved(0, 40, tag('circle', { r: 24, fill: medal }), easel.words(plain(String(place.rank)), 12, rank)),
      easel.words(place.name, 108, { face: 'heading', size: 38, maxWidth: 320, fill: COLOURS.text }),
      easel.words(place.note, 142, { face: 'body', size: 23, maxWidth: 320, fill: COLOURS.muted }),
    );
  });
  return steps.join('');
}

const CAST: readonly (Actor & { x: number; size: number })[] = [
  { kind: 'sorceress', tint: 'blue', x: -430, size: 400 },
  { kind: 'thief', tint: 'red', x: 430, size: 400 },
  { kind: 'warrior', tint: 'blue', x: -160, size: 460 },
  { kind: 'paladin', tint: 'red', x: 160, size: 460 },
];

export function drawLineup(easel: Easel, { caption }: Lineup): string {
  const style = { face: 'body', size: 32, maxWidth: 1000, fill: COLOURS.text } as const;
  const { width } = easel.lettering.set(plain(caption), style);
  return moved(
    MIDDLE,
    510,
    ...CAST.map(({ x, size, ...actor }) =>
      moved(x, 0, easel.figure({ ...actor, pose: 'idle' }, size, x > 0)),
    ),
    moved(0, 26, panel(width + 64, 68), easel.words(plain(caption), 45, style)),
  );
}
