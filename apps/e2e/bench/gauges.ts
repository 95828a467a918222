import { expect } from '../test/fixtures.ts';

const SLOWDOWN = 4;

export async function slowDown(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return devTools;
}

/** Counts each picture that the page's browser fetches from here on, once. Returns the function that gives the KB. */
export function weighPictures(page) {
  const sizes = new Map();
  page.on('response', (response) => {
    if (response.request().resourceType() === 'image' && !sizes.has(response.url()))
      sizes.set(
        response.url(),
        response.body().then(({ length }) => length),
      );
  });
  return async () => (await Promise.all(sizes.values())).reduce((sum, bytes) => sum + bytes, 0) / 1000;
}

/** Frames a second while `move` runs. */
export async function frameRate(page, move) {
  const counter = await page.evaluateHandle(() => {
    const state = { frames: 0, began: performance.now(), on: true };
    const tick = () => state.on && ++state.frames && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
    return state;
  });
  await move();
  return counter.evaluate((state) => {
    state.on = false;
    return (1000 * state.frames) / (performance.now() - state.began);
  });
}

/** Returns the function that lists, for each tap since, the milliseconds from the touch to the next paint. */
export async function timeTaps(page) {
  const taps = await page.evaluateHandle(() => {
    const slowest = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries())
        if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
    }).observe({ type: 'event', durationThreshold: 16 });
    return slowest;
  });
  return () => taps.evaluate((slowest) => [...slowest.values()].sort((a, b) => a - b));
}

/** Prints a figure, and fails the run if it misses its budget. */
export function report(name, value, { most = Infinity, least = 0 } = {}) {
  console.log(`${name.padEnd(24)}${String(Math.round(value)).padStart(6)}`);
  expect.soft(value, name).toBeLessThanOrEqual(most);
  expect.soft(value, name).toBeGreaterThan(0);
  expect.soft(value, name).toBeGreaterThanOrEqual(least);
}
