import { FairDice, oneOf } from '@lairlands/core';
import { legalOrders } from '@lairlands/core/conquest/orders';
import { describe, expect, test } from 'vitest';
import { memoryStorage } from '../src/browser/storage.ts';
import { adviceOf } from '../src/pages/guide/adviceOf.ts';
import { CHAPTERS } from '../src/pages/guide/chapters.ts';
import { GuidedTable } from '../src/pages/guide/GuidedTable.ts';
import { savedProgress } from '../src/pages/guide/progress.ts';

const MOST_STEPS = 80;

function pupilIn(chapter, orders) {
  const table = new GuidedTable(chapter.position, 'Ada', orders);
  const seen = [];
  const game = () => table.state.view.game;
  const advice = () => adviceOf(chapter, table.state, game(), seen);
  /** Does as the guide says for as long as it has a way, and returns all that it said. */
  async function obey() {
    const said = [];
    for (let next = advice(); next && next.snag !== 'lost'; next = advice()) {
      said.push(next);
      expect(said.length).toBeLessThan(MOST_STEPS);
      expect(next.lesson.text(game())).not.toMatch(/undefined|NaN/);
      if (!next.lesson.way) seen.push(next.lesson.title);
      for (const order of next.orders) expect(await table.order(order)).toMatchObject({ ok: true });
    }
    return said;
  }
  return { table, game, advice, obey };
}

describe.each(CHAPTERS)('$title', (chapter) => {
  test('doing as it says takes every lesson in turn, with no snag', async () => {
    const pupil = pupilIn(chapter);
    const said = await pupil.obey();
    expect(pupil.advice()).toBeUndefined();
    expect([...new Set(said.map(({ lesson }) => lesson))]).toEqual(chapter.lessons);
    expect(said.filter(({ snag }) => snag)).toEqual([]);
    expect(chapter.moral).not.toMatch(/undefined|NaN/);
  });

  test('after any orders, its advice leads to the end or to a fresh start, and a reload finds the place', async () => {
    for (let seed = 0; seed < 8; seed++) {
      const dice = new FairDice(String(seed).repeat(64));
      const pupil = pupilIn(chapter);
      for (let count = 0; count <= seed && !pupil.game().outcome; count++) {
        const orders = legalOrders(pupil.game());
        const { type } = oneOf(dice, [...new Map(orders.map((order) => [order.type, order])).values()]);
        await pupil.table.order(
          oneOf(
            dice,
            orders.filter((order) => order.type === type),
          ),
        );
      }
      await pupil.obey();

      const saved = savedProgress(memoryStorage());
      saved.write({ heroName: 'Ada', chapter: 0, orders: pupil.table.orders, seen: [] });
      expect(pupilIn(chapter, saved.read().orders).table.state).toEqual(pupil.table.state);
    }
  });
});

test('a step waits for a unit that is done, is lost with the unit, and is back after an undo', async () => {
  const { table, advice, game } = pupilIn(CHAPTERS[0]);
  const { id } = Object.values(game().units).find(({ kind }) => kind === 'settler');
  expect(advice()).toMatchObject({ lesson: { title: 'Move' }, tiles: ['d3', 'f3'] });
  await table.order({ type: 'move', unit: id, at: 'e3' });
  expect(advice()).toMatchObject({ lesson: { title: 'Found a city' }, snag: 'nextTurn', control: 'endTurn' });
  await table.order({ type: 'disband', unit: id });
  expect(advice().snag).toBe('lost');
  for (const _ of ['disband', 'move']) await table.order({ type: 'undo' });
  expect(advice()).toMatchObject({ lesson: { title: 'Move' }, snag: undefined });
});

test('the last chapter is won by the Dragon’s glory, and lost without it', async () => {
  const [slayer, idler] = [pupilIn(CHAPTERS.at(-1)), pupilIn(CHAPTERS.at(-1))];
  await slayer.obey();
  await idler.table.order({ type: 'endTurn' });
  expect([slayer, idler].map(({ game }) => game().outcome.winner)).toEqual([0, 1]);
  expect(idler.advice().snag).toBe('lost');
});

test('what release 1 kept opens in the first chapter, with its orders up to the lair fight', () => {
  const storage = memoryStorage();
  const orders = [
    { type: 'move', unit: 'b4', at: 'f3' },
    { type: 'act', unit: 'b4', at: 'f3' },
    { type: 'act', unit: 'b3', at: 'b3' },
    { type: 'recruit', at: 'c3', kind: 'warrior' },
    { type: 'move', unit: 'b1', at: 'c6' },
    { type: 'fight', unit: 'b1', at: 'c7' },
    { type: 'battle', choice: 'attack' },
  ];
  storage.tab.entry('lairlands-guide').write({ heroName: 'Ada', orders });
  const progress = savedProgress(storage).read();
  expect(progress).toEqual({ heroName: 'Ada', chapter: 0, orders: orders.slice(0, 5), seen: [] });
  const { table, advice } = pupilIn(CHAPTERS[0], progress.orders);
  expect(table.orders).toEqual(progress.orders);
  expect(advice().lesson.title).toBe('Strike');
});
