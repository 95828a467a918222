import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CLEAN, chaos, given } from './chaos.ts';

const server = (name: string): string[] => [
  '--server',
  fileURLToPath(new URL(`servers/${name}.js`, import.meta.url)),
];

// A run mostly waits, for a fault to pass or for patience to end.
test.concurrent('a held lock, a full disk and kills lose nothing and mislead nobody', async () => {
  const run = await chaos(['--kills', '3']);
  const once = { heldLock: 1, ...given(['prlimit'], { fullDisk: 1 }) };
  expect(run, JSON.stringify(run)).toMatchObject({ ...CLEAN, kills: 3, faults: once, refusals: once });
  expect(run.shown).toBeGreaterThan(run.answered);
});

test.concurrent('it fails when saving is broken @thorough', async () => {
  const { status, lost, misled } = await chaos(['--kills', '3', '--faults', 'none', '--break-saving']);
  expect(status).toBe(1);
  expect(lost).toBeGreaterThan(0);
  expect(misled).toBeGreaterThan(0);
});

test.concurrent('it fails when the server answers nothing', async () => {
  const run = await chaos([...server('mute'), '--kills', '3', '--patience', '1']);
  expect(run).toMatchObject({ status: 1, stalledAfter: 'start', answered: 0, shortfall: 36 });
});

test.concurrent('it fails when play does not come back @thorough', async () => {
  const run = await chaos([...server('muteAfterKill'), '--faults', 'none', '--patience', '15']);
  expect(run).toMatchObject({ status: 1, stalledAfter: 'kill', kills: 1, lost: 0 });
});

// Programs are looked for in /usr/sbin too, whatever the PATH.
test.skipIf(existsSync('/usr/sbin/prlimit'))(
  'a fault whose tool is missing is reported as skipped',
  async () => {
    const { skipped, stderr } = await chaos([...server('mute'), '--patience', '1'], {
      ...process.env,
      PATH: '',
    });
    expect(skipped).toEqual({ fullDisk: 'prlimit is not on the PATH' });
    expect(stderr).toContain('Skipped fullDisk: prlimit is not on the PATH.');
  },
);

test('a fault that needs a cluster is refused without one', async () => {
  const { status, stderr } = await chaos(['--faults', 'frozenPostgres']);
  expect(status).toBe(2);
  expect(stderr).toContain('heldLock,fullDisk');
});
