import { expect, test } from 'vitest';
import { chaos } from '../chaos.ts';

test('three nodes lose and double nothing while they, Redis and PostgreSQL are killed', async () => {
  const report = await chaos('--cluster');
  expect(report).toMatchObject({
    status: 0,
    restarts: { redis: 1, postgres: 1 },
    lost: 0,
    doubled: 0,
    diverged: 0,
    unfinished: 0,
  });
  expect(report.answered).toBeGreaterThan(100);
});
