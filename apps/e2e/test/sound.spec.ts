import { button, expect, test, tile } from './fixtures.ts';

/** As in Safari: a context starts suspended, and only `resume` during a gesture wakes it. */
function suspendAudio() {
  window.AudioContext = class extends AudioContext {
    state = 'suspended';
    constructor() {
      super();
      window.audio = this;
    }
    async resume() {
      if (window.event?.isTrusted && window.event instanceof UIEvent) this.state = 'running';
    }
  };
  OscillatorNode.prototype.start = function () {
    window.heard = this.context.state;
  };
  OscillatorNode.prototype.stop = () => {};
}

test('suspended audio is woken by a gesture, at first and after an interruption @thorough', async ({
  visit,
}) => {
  const page = await visit('/healthz');
  await page.addInitScript(suspendAudio);
  await page.goto('/learn');
  await tile(page, 'c4').click();
  await tile(page, 'c5').click();
  await expect.poll(() => page.evaluate(() => window.heard)).toBe('running');
  await page.evaluate(() => Object.assign(window.audio, { state: 'interrupted' }));
  await button(page, 'Threats').click();
  expect(await page.evaluate(() => window.audio.state)).toBe('running');
});
