import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUNDLE } from './builtServer.ts';
import EXPORTS from './released/1/exports.json';
import { surfaceOf } from './released/surface.ts';

const HELP = readFileSync(new URL('released/1/help.txt', import.meta.url), 'utf8');
const LIMITS = [
  'commandsPerGuest',
  'commandsPerAddress',
  'chatPerGuest',
  'chatPerAddress',
  'replaysPerAddress',
  'newGuestsPerAddress',
  'newMatchesPerGuest',
  'newMatchesPerAddress',
  'socketsPerGuest',
  'socketsPerAddress',
  'tablesPerSocket',
  'openMatchesPerGuest',
  'openMatchesPerAddress',
  'botMatches',
  'botMatchesPerAddress',
  'backlogBytes',
];

const run = (...args) => spawnSync(process.execPath, [BUNDLE, ...args], { env: {}, encoding: 'utf8' });
const missing = (released, present) => released.filter((name) => !present.includes(name));

/** Each command, and each flag with its variable and its default. */
function offeredIn(help) {
  const commands = help.match(/(?<=^ {2}lairlands )\w+/gm);
  const settings = [...help.matchAll(/^ {2}(--\S+) \S+ +(\w+).*?(\(default: .*\))?$/gm)];
  return [...commands, ...settings.map(([, ...parts]) => parts.join(' '))];
}

test.each(Object.keys(EXPORTS))('%s exports every value that it did in release 1', async (entry) => {
  expect(missing(EXPORTS[entry], surfaceOf(await import(entry)))).toEqual([]);
});

test.each(['--help', '-h'])('%s lists every command, flag, variable and default of release 1', (flag) => {
  expect(offeredIn(HELP)).toHaveLength(13);
  expect(missing(offeredIn(HELP), offeredIn(run(flag).stdout))).toEqual([]);
});

test.each(['--version', '-v'])('%s gives the version', (flag) => {
  expect(run(flag).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test('every limit of release 1 can be set', () => {
  const { stderr } = run('--limits', 'unheardOf=1');
  expect(missing(LIMITS, stderr.split('The names are')[1].match(/\w+/g))).toEqual([]);
});
