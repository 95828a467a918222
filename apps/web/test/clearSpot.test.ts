import { expect, test } from 'vitest';
import { clearSpot, harmOf } from '../src/app/clearSpot.ts';

const SCREEN = { width: 400, height: 600 };
const TOAST = { x: 100, y: 60, width: 200, height: 40 };
const band = (y, height, harm = 1000) => ({ x: 0, y, width: 400, height, harm });

test('with nothing in the way, a notice is where it wished to be', () => {
  expect(clearSpot(TOAST, SCREEN, [band(0, 50), band(500, 100)])).toEqual(TOAST);
});

test('it takes the nearest gap that is large enough', () => {
  const controls = [band(0, 120), band(150, 100), band(320, 100)];
  expect(clearSpot(TOAST, SCREEN, controls)).toEqual({ ...TOAST, y: 254 });
});

test('it steps aside where that is nearer, and stays on the screen', () => {
  const column = { x: 0, y: 0, width: 180, height: 600, harm: 1000 };
  expect(clearSpot(TOAST, SCREEN, [column])).toEqual({ ...TOAST, x: 184 });
  expect(clearSpot({ ...TOAST, x: 390, y: 900 }, SCREEN, [])).toEqual({ ...TOAST, x: 196, y: 556 });
});

test('on a full screen it covers words rather than a control', () => {
  const controls = [band(0, 400), band(460, 140)];
  expect(harmOf(clearSpot(TOAST, SCREEN, [...controls, band(400, 60, 1)]), controls)).toBe(0);
});
