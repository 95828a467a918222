import type { PiecePose } from '@lairlands/art/frames';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { styleTempo } from '../../../../settings/tempo.ts';
import { type Point, shift, spotOf } from '../geometry.ts';
import { shiftTo } from '../pieces/PieceSprite.tsx';
import { WINDUP_MS, walkMs } from './beats.ts';
import type { Gesture } from './gestures.ts';

const GESTURE_MS = 2.5 * WINDUP_MS;
const LUNGE = 0.45;

function play(element: Element | null, keyframes: Keyframe[], ms: number, wait = 0, easing = 'linear'): void {
  const tempo = styleTempo();
  if (tempo > 0)
    element?.animate(keyframes, { duration: ms * tempo, delay: wait * tempo, easing, fill: 'backwards' });
}

/** Shows each pose of a figure's strip for an equal share of the time. */
function playPoses(body: Element, poses: readonly PiecePose[], ms: number, wait = 0): void {
  const frames = [...poses, 'idle' as const].map((pose) => ({
    translate: shiftTo(pose),
    easing: 'step-end',
  }));
  const tempo = styleTempo();
  if (tempo > 0) body.querySelector('img')?.animate(frames, { duration: ms * tempo, delay: wait * tempo });
}

/** Walks `layers` along `way`, which ends where they already stand. */
export function walk(layers: readonly Element[], body: Element, way: readonly Coord[]): void {
  const [from, to] = [way[0], way.at(-1)];
  if (!from || !to) return;
  const ms = walkMs(from, to);
  const keyframes = way.map((at) => ({ translate: shift(spotOf(at)) }));
  for (const layer of layers) play(layer, keyframes, ms, 0, 'ease-in-out');
  const steps = Array.from({ length: 2 * stepsBetween(from, to) + 1 }, (_, step) => step % 2);
  playPoses(
    body,
    steps.map((step) => (step ? 'stepRight' : 'stepLeft')),
    ms,
  );
  play(
    body,
    steps.map((step) => ({ translate: `0 ${-7 * step}px` })),
    ms,
  );
}

export function perform(body: Element, at: Coord, { type, wait, towards = at }: Gesture): void {
  const [here, there] = [spotOf(at), spotOf(towards)];
  const tiles = Math.max(1, stepsBetween(at, towards));
  const onward = (share: number): Point => ({
    x: ((there.x - here.x) * share) / tiles,
    y: ((there.y - here.y) * share) / tiles,
  });
  const rest = { translate: '0 0' };
  if (type === 'strike') {
    playPoses(body, ['windup', 'windup', 'strike', 'strike', 'strike', 'strike'], GESTURE_MS, wait);
    const drawn = { translate: shift(onward(-0.1)), offset: 0.28 };
    const thrust = { translate: shift(onward(tiles > 1 ? 0.05 : LUNGE)), offset: 0.4, easing: 'ease-in' };
    play(body, [rest, drawn, thrust, rest], GESTURE_MS, wait);
  } else if (type === 'charge') {
    playPoses(body, ['windup', 'strike', 'strike', 'stepLeft', 'stepRight'], GESTURE_MS * 1.3, wait);
    const reared = { translate: shift(onward(-0.4)), offset: 0.18, easing: 'ease-in' };
    const through = { translate: shift(onward(0.85)), offset: 0.36, easing: 'ease-in-out' };
    play(body, [rest, reared, through, rest], GESTURE_MS * 1.3, wait);
  } else if (type === 'breathe') {
    playPoses(body, ['windup', 'strike', 'strike', 'strike'], GESTURE_MS * 2, wait);
    play(
      body,
      [{ scale: 1 }, { scale: 1.18, translate: '0 -16px', offset: 0.25 }, { scale: 1 }],
      GESTURE_MS * 2,
      wait,
    );
  } else if (type === 'alight') {
    playPoses(
      body,
      ['stepLeft', 'stepRight', 'stepLeft', 'windup', 'strike', 'strike'],
      GESTURE_MS * 2.4,
      wait,
    );
    play(
      body,
      [{ translate: '0 -420px', scale: 2, opacity: 0 }, { opacity: 1 }],
      GESTURE_MS,
      wait,
      'ease-in',
    );
  } else if (type === 'flinch') {
    playPoses(body, ['hurt'], GESTURE_MS * 0.7, wait);
    play(body, [rest, { translate: shift(onward(-0.18)), offset: 0.15 }, rest], GESTURE_MS * 0.7, wait);
  } else if (type === 'work') {
    playPoses(body, ['windup', 'strike', 'windup', 'strike'], GESTURE_MS * 1.3, wait);
  } else {
    play(body, [{ scale: 0 }, { scale: 1.2, translate: '0 -14px' }, { scale: 1 }], GESTURE_MS * 0.7, wait);
  }
}
