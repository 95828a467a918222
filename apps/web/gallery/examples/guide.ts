import type { Modes } from '@lairlands/core';
import { browserStorage } from '../../src/browser/storage.ts';
import { adviceOf } from '../../src/pages/guide/adviceOf.ts';
import { CHAPTERS } from '../../src/pages/guide/chapters.ts';
import { GuidedTable } from '../../src/pages/guide/GuidedTable.ts';
import { savedProgress } from '../../src/pages/guide/progress.ts';
import type { Examples, Scene, Step } from '../Example.ts';
import { nameFor } from '../fixtures/longest.ts';
import { page } from '../scenes.tsx';
import { click, see } from '../steps.ts';

/** The orders by which the guide itself would come to a lesson, or with none to the chapter's end. */
function ordersUpTo(index: number, title?: string): Modes['conquest']['order'][] {
  const chapter = CHAPTERS[index] ?? CHAPTERS[0];
  const table = new GuidedTable(chapter.position, 'Rowan');
  for (;;) {
    const { game } = table.state.view;
    const advice = game && adviceOf(chapter, table.state, game, sightsOf(index));
    if (!advice || advice.lesson.title === title) return table.orders;
    if (advice.orders.length === 0) throw new Error(`The guide has no way on from “${advice.lesson.title}”.`);
    for (const order of advice.orders) void table.order(order);
  }
}

function sightsOf(index: number): string[] {
  return CHAPTERS[index]?.lessons.flatMap(({ title, way }) => (way ? [] : title)) ?? [];
}

function resumed(chapter: number, orders: Modes['conquest']['order'][], ...steps: Step[]): Scene {
  const seen = orders.length > 0 ? sightsOf(chapter) : [];
  savedProgress(browserStorage).write({ heroName: nameFor('Rowan'), chapter, orders, seen });
  return page('/learn', {}, ...steps);
}

export const GUIDE: Examples = {
  'First step': () => page('/learn', {}, see('Skip the guide')),
  Chapters: () => page('/learn', {}, click('Chapters'), see('Start it again')),
  'Chapter done': () => resumed(0, ordersUpTo(0), see('Well done')),
  'In a lair': () => resumed(1, ordersUpTo(1, 'Guard'), see('shows its next blow')),
  'Pointing at a control': () => resumed(3, ordersUpTo(3, 'Give your decree'), see('once an age')),
  'Out of reach': () => resumed(4, [{ type: 'endTurn' }], see('Try the chapter again')),
  Victory: () => resumed(4, ordersUpTo(4), see('Play the Squire')),
};
