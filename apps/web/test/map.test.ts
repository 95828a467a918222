import { expect, test } from 'vitest';
import {
  bestFit,
  boxAround,
  clearSpot,
  gather,
  isClear,
  spotBeside,
} from '../src/modes/conquest/map/camera/framing.ts';
import { beatsOf, WINDUP_MS, walkMs } from '../src/modes/conquest/map/motion/beats.ts';
import { gestureOf } from '../src/modes/conquest/map/motion/gestures.ts';
import { wayOf } from '../src/modes/conquest/map/motion/wayOf.ts';
import { outline } from '../src/modes/conquest/map/outline.ts';
import { wholeChange } from '../src/modes/conquest/wholeChange.ts';

const box = (left, top, right, bottom) => ({ left, top, right, bottom });
const VIEW = {
  screen: box(0, 0, 1000, 600),
  panels: [box(0, 0, 200, 100), box(0, 500, 1000, 600)],
  middle: { x: 500, y: 300 },
};

test('a tile in view stays where it is, and a hidden one is brought just clear', () => {
  expect(clearSpot({ x: 800, y: 200 }, 60, 40, VIEW)).toEqual({ x: 800, y: 200 });
  for (const hidden of [
    { x: 100, y: 50 },
    { x: 500, y: 560 },
    { x: 1400, y: 300 },
  ]) {
    const spot = clearSpot(hidden, 60, 40, VIEW);
    expect(isClear(boxAround(spot, 60, 40), VIEW)).toBe(true);
    expect(spot).not.toEqual(VIEW.middle);
  }
});

test('the whole map is shown as large as the panels allow', () => {
  const { zoom, centre } = bestFit(1000, 1000, VIEW);
  expect(isClear(boxAround(centre, 1000 * zoom, 1000 * zoom), VIEW)).toBe(true);
  expect(zoom).toBeGreaterThan(0.47);
});

test('a unit is shown with its targets, but not with one that is too far off', () => {
  const [unit, near, far] = [box(0, 0, 60, 40), box(120, 80, 180, 120), box(0, 900, 60, 940)];
  expect(gather([unit, far, near], VIEW)).toEqual(box(0, 0, 180, 120));
});

test('a blow is told in whole points that add up to the health shown', () => {
  expect([wholeChange(100, 87.9), wholeChange(87.9, 75.8), wholeChange(10, 40)]).toEqual([12, 12, 30]);
});

const warrior = (at) => ({ side: 'blue', kind: 'warrior', at });
const archer = { side: 'red', kind: 'archer', at: 'd1' };
const CHARGE = [
  { type: 'moved', unit: warrior('a1'), to: 'c1' },
  { type: 'struck', unit: warrior('c1'), target: archer, amount: 35, hp: 0 },
  { type: 'killed', unit: archer },
].map((event, serial) => ({ serial, event }));

test('a unit arrives before it strikes, and its victim falls when the blow lands', () => {
  const walk = walkMs('a1', 'c1');
  expect(beatsOf(CHARGE, [], 0, 1).map(({ wait }) => wait)).toEqual([0, walk, walk + WINDUP_MS]);
});

test('a blow that is ordered after the walk is over does not wait for it', () => {
  const walked = beatsOf(CHARGE.slice(0, 1), [], 0, 1);
  const beats = beatsOf(CHARGE, walked, 5000, 1);
  expect(beats[0]).toBe(walked[0]);
  expect(beats.map(({ wait }) => wait)).toEqual([0, 0, WINDUP_MS]);
});

test('the striker turns to its target, which flinches later, and a bystander does nothing', () => {
  const beats = beatsOf(CHARGE.slice(1, 2), [], 0, 1);
  expect(gestureOf(warrior('c1'), beats)).toMatchObject({ type: 'strike', towards: 'd1', wait: 0 });
  expect(gestureOf(archer, beats)).toMatchObject({ type: 'flinch', towards: 'c1', wait: WINDUP_MS });
  expect(gestureOf(warrior('c2'), beats)).toBeUndefined();
});

test('a figure walks straight over land, and round water', () => {
  const terrain = ['.~.', '...', '...'];
  expect(wayOf(terrain, 'a3', 'c3')).toEqual(['a3', 'c3']);
  expect(wayOf(terrain, 'a1', 'c1')).toEqual(['a1', 'b2', 'c1']);
});

test('tiles that touch at a corner share a coast, as a unit can step between them', () => {
  const coasts = (...tiles) => outline(tiles, 0.3).match(/z/g).length;
  expect(coasts('a1', 'b2')).toBe(1);
  expect(coasts('a1', 'c1')).toBe(2);
  expect(coasts('a1', 'b1', 'c1', 'a2', 'c2', 'a3', 'b3', 'c3')).toBe(2);
});

test('a change of speed leaves nothing waiting', () => {
  const hurried = beatsOf(CHARGE.slice(0, 1), [], 600_000, 0.45);
  expect(beatsOf(CHARGE, hurried, 601_000, 1)[1].wait).toBe(0);
});

test('a preview goes over its tile, unless it would cover a panel or a figure there', () => {
  const [room, size] = [
    { left: 0, top: 0, right: 800, bottom: 600 },
    { x: 200, y: 60 },
  ];
  const tile = boxAround({ x: 300, y: 300 }, 60, 60);
  const boxFor = (others) => {
    const { x, y } = spotBeside(tile, size, room, others);
    return { left: x, top: y, right: x + size.x, bottom: y + size.y };
  };
  const panels = [{ left: 0, top: 0, right: 240, bottom: 500 }, boxAround({ x: 330, y: 230 }, 90, 90)];
  expect(boxFor([])).toMatchObject({ left: 200, bottom: expect.closeTo(tile.top, -2) });
  expect(isClear(boxFor([]), { screen: room, panels })).toBe(false);
  expect(isClear(boxFor(panels), { screen: room, panels: [tile, ...panels] })).toBe(true);
});
