import { expect } from '../test/fixtures.ts';

const SLOWDOWN = 4;
/** The browser reports no event that was quicker. */
const LEAST_TIMED_MS = 16;
const DWELL_MS = 60;
const BETWEEN_TAPS_MS = 300;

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

/**
 * Taps as a finger does, and times two paints for each tap: the first after the finger lands, which marks the
 * control, and the first after it lifts, which shows the result.
 */
export async function finger(page, devTools) {
  const times = { touch: [], result: [] };
  const entries = await page.evaluateHandle((least) => {
    const seen = [];
    new PerformanceObserver((list) => seen.push(...list.getEntries())).observe({
      type: 'event',
      durationThreshold: least,
    });
    return seen;
  }, LEAST_TIMED_MS);
  async function tap(control) {
    await control.evaluate((element) => element.scrollIntoView({ block: 'center', inline: 'center' }));
    await page.waitForTimeout(BETWEEN_TAPS_MS);
    const { x, y, width, height } = await control.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.waitForTimeout(DWELL_MS);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.waitForTimeout(BETWEEN_TAPS_MS);
    const timed = await entries.evaluate((seen) =>
      seen.splice(0).map(({ name, duration }) => ({ name, duration })),
    );
    // A very slow tap is reported with the next one, and must not be lost behind it.
    const longest = (...names) =>
      Math.max(
        LEAST_TIMED_MS,
        ...timed.filter(({ name }) => names.includes(name)).map((each) => each.duration),
      );
    times.touch.push(longest('pointerdown'));
    times.result.push(longest('pointerup', 'click'));
  }
  return { tap, times };
}

/** Prints a figure, and fails the run if it misses its budget. */
export function report(name, value, { most = Infinity, least = 0 } = {}) {
  console.log(`${name.padEnd(24)}${String(Math.round(value)).padStart(6)}`);
  expect.soft(value, name).toBeLessThanOrEqual(most);
  expect.soft(value, name).toBeGreaterThan(0);
  expect.soft(value, name).toBeGreaterThanOrEqual(least);
}
