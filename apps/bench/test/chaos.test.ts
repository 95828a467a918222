import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const MAIN = fileURLToPath(new URL('../dist/chaos/main.js', import.meta.url));

function chaos(...flags) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [MAIN, '--json', '--matches', '8', '--kills', '3', ...flags],
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stderr, ...JSON.parse(stdout || '{}') }),
    );
  });
}

test('a short chaos run loses and doubles nothing, and everyone ends on the server’s state', async () => {
  const report = await chaos();
  expect(report).toMatchObject({ status: 0, kills: 3, lost: 0, doubled: 0, diverged: 0, unfinished: 0 });
  expect(report.answered).toBeGreaterThan(100);
});

test('it fails when saving is broken', async () => {
  const { status, lost } = await chaos('--break-saving');
  expect([status, lost > 0]).toEqual([1, true]);
});
