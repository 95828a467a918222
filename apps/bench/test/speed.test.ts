import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const MAIN = fileURLToPath(new URL('../dist/speed/main.js', import.meta.url));

test('the benchmark’s scripts are accepted by the built server, and an update stays small @thorough', () => {
  const output = execFileSync(
    process.execPath,
    [MAIN, '--json', '--scale', '0.02', '--only', 'hunt,conquest,soak'],
    { stdio: 'pipe' },
  );
  const figures = JSON.parse(output);
  expect(Object.keys(figures)).toEqual(
    expect.arrayContaining(['huntCpuRatio', 'conquestCpuRatio', 'soakRssMB']),
  );
  expect(figures.soakErrors).toBe(0);
  expect(figures.medianBytes).toBeLessThanOrEqual(400);
});
