import { expect, test } from 'vitest';
import { CLEAN, chaos, given } from '../chaos.ts';

test('three nodes lose nothing and mislead nobody, whatever befalls them, Redis and PostgreSQL', async () => {
  const run = await chaos(['--cluster', '--kills', '5']);
  const ofPostgres = (count: number): object => ({
    postgresRestart: count,
    heldLock: count,
    ...given(['prlimit', 'pgrep'], { fullDisk: count }),
    ...given(['pgrep'], { frozenPostgres: count }),
  });
  expect(run, JSON.stringify(run)).toMatchObject({
    ...CLEAN,
    restarts: { redis: 1, postgres: 1 },
    faults: { redisRestart: 1, ...ofPostgres(1) },
    // A guest renames on each node.
    refusals: ofPostgres(3),
  });
});
