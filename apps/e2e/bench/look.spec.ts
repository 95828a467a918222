import { destinations } from '@lairlands/core/conquest/units';
import { button, expect, heading, link, settled, test, tile } from '../test/fixtures.ts';
import { DESKTOP, PHONE } from './devices.ts';
import { finger, frameRate, report, slowDown, weighPictures } from './gauges.ts';
import { Puppets } from './Puppets.ts';

const UNITS = 40;
/** The Knights found cities for this long, and then both sides only recruit. */
const OPENING_ROUNDS = 6;
/** Blue's, for the taps. They are recruited last, since their upkeep slows the rest. */
const SOLDIERS = 6;

function reportTaps(name, { touch, result }) {
  const sorted = result.toSorted((a, b) => a - b);
  report(`${name}Taps`, sorted.length);
  report(`${name}TouchWorstMs`, Math.max(...touch), { most: 100 });
  report(`${name}ResultMedianMs`, sorted[Math.floor(sorted.length / 2)]);
  report(`${name}ResultWorstMs`, sorted.at(-1), { most: 100 });
}

test('pictures of the home page', async ({ visit }) => {
  const page = await visit('/healthz', DESKTOP);
  const weight = weighPictures(page);
  await page.goto('/', { waitUntil: 'networkidle' });
  report('homePicturesKB', await weight(), { most: 400 });
});

test('pictures of a whole Conquest, from its setup to its result', async ({ visit, server }) => {
  const page = await visit('/healthz');
  const weight = weighPictures(page);
  const puppets = await Puppets.behind(page, server);
  const monsters = new Set();
  const watchFight = async () => {
    const { foray, active } = puppets.state;
    if (!foray) return;
    monsters.add(foray.fight.foes[0].kind);
    const fight = page.getByRole('region', { name: 'Lair fight' });
    const [watch, stage] = [
      fight.getByRole('button', { name: 'Watch' }),
      fight.getByRole('group', { name: 'Actions' }),
    ];
    await expect(watch.or(stage)).toBeVisible();
    // The rival's is only a note on the map, until it is opened.
    if (active === 'red' && (await watch.isVisible())) await watch.click();
    await expect(stage).toBeVisible();
  };
  while (!puppets.state.outcome) await puppets.playTurn(watchFight);
  await expect(page.getByRole('dialog', { name: 'Result' })).toBeVisible();
  await page.waitForTimeout(1000);
  puppets.close();
  report('kindsOfMonsterFought', monsters.size);
  report('conquestPicturesKB', await weight(), { most: 1500 });
});

test('panning and tapping the 17 map with 40 units', async ({ visit, server }) => {
  const host = await visit();
  const puppets = await Puppets.behind(host, server);
  const address = host.url();
  const storageState = await host.context().storageState();
  await host.close();
  while (puppets.state.round <= OPENING_ROUNDS) await puppets.playTurn();
  const count = () => Object.keys(puppets.state.units).length;
  while (count() < UNITS || puppets.soldiersOf('blue').length < SOLDIERS || puppets.state.active !== 'blue')
    await puppets.muster(count() > UNITS / 2 ? SOLDIERS : 0);
  report('units', count(), { least: UNITS });

  const open = async (device) => {
    const page = await visit(address, { ...device, storageState });
    await expect(heading(page, 'Your turn')).toBeVisible();
    await page.waitForTimeout(1000);
    return { page, devTools: await slowDown(page) };
  };

  const desk = await open(DESKTOP);
  for (const key of '++') await desk.page.keyboard.press(key);
  await desk.page.mouse.move(920, 420);
  await desk.page.mouse.down();
  const circle = async () => {
    for (let step = 0; step < 240; step++)
      await desk.page.mouse.move(720 + 200 * Math.cos(step / 12), 420 + 200 * Math.sin(step / 12));
  };
  report('desktopPanFps', await frameRate(desk.page, circle), { least: 50 });
  await desk.page.close();

  const { page, devTools } = await open(PHONE);
  const swipe = async () => {
    for (const way of [-1, -1, -1, 1, 1, 1]) {
      const drag = { x: 160 - 100 * way, y: 300 - 100 * way, xDistance: 200 * way, yDistance: 200 * way };
      await devTools.send('Input.synthesizeScrollGesture', {
        ...drag,
        speed: 400,
        gestureSourceType: 'touch',
      });
    }
  };
  report('phonePanFps', await frameRate(page, swipe), { least: 50 });

  const { tap, times } = await finger(page, devTools);
  // For each soldier: select it, preview a move, and make it.
  for (const { id } of puppets.soldiersOf('blue').slice(0, SOLDIERS)) {
    const { units, stacks, cities } = puppets.state;
    const to = destinations(puppets.state, units[id]).find((at) => !stacks[at] && !cities[at]);
    for (const at of to ? [units[id].at, to, to] : []) await tap(tile(page, at));
    await puppets.sync();
  }
  puppets.close();
  reportTaps('map', times);
});

test('tapping in a Hunt', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await link(page, 'Quick Hunt').tap();
  await button(page, 'Fight as Warrior').tap();
  await settled(page);
  const { tap, times } = await finger(page, await slowDown(page));
  while (!(await button(page, 'Play again').isVisible())) {
    await tap(button(page, /^Attack/));
    await settled(page);
  }
  reportTaps('hunt', times);
});
