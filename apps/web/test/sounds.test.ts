import { expect, test } from 'vitest';
import { soundOfEnd } from '../src/match/soundOfEnd.ts';
import { chime, run } from '../src/settings/sounds/layers.ts';
import { RECIPES } from '../src/settings/sounds/recipes.ts';

// Web Audio throws at a glide to zero, and a layer that is stopped while loud clicks.
test.each(Object.entries(RECIPES))('every layer of %s can be heard, and has time to fade', (_, layers) => {
  for (const { pitches, cutoffs = [], level, seconds, attack = 0, hold = 0 } of layers) {
    expect(Math.min(...pitches, ...cutoffs)).toBeGreaterThan(20);
    expect(Math.max(...pitches, ...cutoffs)).toBeLessThan(16_000);
    expect(level).toBeGreaterThan(0);
    expect(level).toBeLessThan(1);
    expect(attack + hold).toBeLessThan(seconds * 0.75);
  }
});

test('a run inside a run keeps its own timing', () => {
  const layers = run([400, 500], 1, (pitch) => run([pitch, pitch], 0.25, (each) => chime(each, 1, 0.1)));
  expect([...new Set(layers.map(({ delay }) => delay))]).toEqual([0, 0.25, 1, 1.25]);
});

test.each([
  [{ winner: 0, reason: 'bouts' }, ['fanfare', 'defeat', 'fanfare']],
  [{ reason: 'heroFell' }, ['defeat', 'defeat', 'defeat']],
  [{ reason: 'drawAgreed' }, ['fall', 'fall', 'fall']],
  [{ reason: 'cancelled' }, ['fall', 'fall', 'fall']],
] as const)('the end %o sounds right to each seat and to a spectator', (outcome, sounds) => {
  expect(([0, 1, 'spectator'] as const).map((viewer) => soundOfEnd(outcome, viewer))).toEqual(sounds);
});
