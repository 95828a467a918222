// Prints what it costs to read the longest match files and the most hostile ones, each in a process of its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMatchFile } from '@lairlands/protocol';
import { longestDelve } from '../../../packages/core/test/replay/longestDelve.ts';
import { longDuel, longestConquest, longestHunt } from '../../../packages/core/test/replay/longestFiles.ts';
import { step, times, wide, withRaw, withSteps } from '../../../packages/protocol/test/paddedFiles.ts';

function measure(path) {
  const text = readFileSync(path, 'utf8');
  const [cpu, memory] = [process.cpuUsage(), process.memoryUsage.rss()];
  const read = readMatchFile(text);
  const { user, system } = process.cpuUsage(cpu);
  const peak = process.resourceUsage().maxRSS * 1024 - memory;
  return {
    'M characters': +(text.length / 1e6).toFixed(2),
    'CPU s': +((user + system) / 1e6).toFixed(2),
    'MB more': Math.max(0, Math.round(peak / 1e6)),
    result: read.ok ? `${read.file.steps.length} steps` : read.code,
  };
}

function* samples() {
  const [conquest, duel] = [longestConquest(), longDuel()];
  const widely = (steps, make) =>
    withSteps(
      duel,
      times(steps, (index) => step({ extra: make(`s${index}k`) })),
    );
  yield ['Conquest', JSON.stringify(conquest)];
  yield ['Conquest, indented', JSON.stringify(conquest, null, 4).replaceAll('\n', '\r\n')];
  yield ['Delve', JSON.stringify(longestDelve())];
  yield ['Hunt', JSON.stringify(longestHunt())];
  yield ['Duel', JSON.stringify(duel)];
  yield ['all brackets', withRaw(duel, '['.repeat(24e6) + ']'.repeat(24e6))];
  yield ['deep nesting', withRaw(duel, '['.repeat(590_000) + ']'.repeat(590_000))];
  yield ['a wide state', withSteps(duel, [step({ extra: wide(990_000) })])];
  yield [
    'many steps on a big state',
    withSteps(duel, [step({ extra: wide(9000) }), ...times(39_000, (k0) => step({ extra: { k0 } }))]),
  ];
  yield ['many events', withSteps(duel, Array(190).fill(step({}, Array(3000).fill({ type: 'missed' }))))];
  yield [
    'huge HP after many steps',
    withSteps(duel, [
      ...times(39_000, (rolls) => step({ rolls })),
      step({ game: { heroes: { 0: { maxHP: 1e6 } } } }),
    ]),
  ];
  yield ['a million different keys', widely(110, (prefix) => wide(9000, prefix))];
  yield ['2.4 million different strings', widely(270, (prefix) => times(9000, (index) => prefix + index))];
}

const [, script, given] = process.argv;
if (given) process.stdout.write(JSON.stringify(measure(given)));
else {
  const folder = mkdtempSync(join(tmpdir(), 'lairlands-files-'));
  const path = join(folder, 'match.json');
  const rows = {};
  for (const [name, text] of samples()) {
    writeFileSync(path, text);
    // Through a shell, because a child of this process would start with its peak of memory.
    rows[name] = JSON.parse(execFileSync('sh', ['-c', '"$@"; :', 'sh', process.execPath, script, path]));
  }
  rmSync(folder, { recursive: true });
  console.table(rows);
}
