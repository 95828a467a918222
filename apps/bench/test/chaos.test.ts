import { expect, test } from 'vitest';
import { chaos } from './chaos.ts';

test('a short chaos run loses and doubles nothing, and everyone ends on the server’s state', async () => {
  const report = await chaos();
  expect(report).toMatchObject({ status: 0, kills: 3, lost: 0, doubled: 0, diverged: 0, unfinished: 0 });
  expect(report.answered).toBeGreaterThan(100);
});

test('it fails when saving is broken', async () => {
  const { status, lost } = await chaos('--break-saving');
  expect([status, lost > 0]).toEqual([1, true]);
});
