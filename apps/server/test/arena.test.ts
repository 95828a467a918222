import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { applyPatch, viewOf } from '@lairlands/core';
import { checkDice } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { readPlan } from '../src/kit/arena/readPlan.ts';
import { reportOf, wordReport } from '../src/kit/arena/report.ts';
import { BUNDLE } from './builtServer.ts';
import { tempFolder } from './testServer.ts';

const LAST = 'export default ({ legal }) => legal.at(-1);';

/** The built command, in a folder that holds these files and no package.json. */
function arenaWith(files) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const run = (...args) =>
    new Promise((resolve) =>
      execFile(process.execPath, [BUNDLE, 'arena', ...args], { cwd: folder, env: {} }, (error, out, err) =>
        resolve({ status: error?.code ?? 0, out, err }),
      ),
    );
  const report = async (...args) => {
    const { status, out, err } = await run(...args, '--json');
    expect(status, err).toBe(0);
    return { ...JSON.parse(out), err };
  };
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const saved = (name) =>
    readdirSync(join(folder, name)).map((file) => readMatchFile(read(join(name, file))).file);
  return { run, report, read, saved };
}

const lastOf = ({ opening, steps }) => steps.reduce((match, { patch }) => applyPatch(match, patch), opening);

test('a pair of matches has one deal and opposite seats, and a seed repeats them on any number of threads', async () => {
  const { report, saved } = arenaWith({
    'package.json': '{}',
    'my bots/my bot.js': `\uFEFF// Saved on Windows.\r\nexport default async ({ legal }) => {\r\n  console.log('chatter');\r\n  process.stdout.write('more');\r\n  return legal[Math.floor(Math.random() * legal.length)];\r\n};\r\n`,
  });
  const play = (threads) =>
    report('my bots/my bot.js', 'SQUIRE', '--matches=4', '--seed=7', '--threads', threads, '--save', threads);
  const { err, ...one } = await play('1');
  expect(one).toMatchObject({
    bots: ['my bot.js', 'Squire'],
    rules: 2,
    matches: 4,
    draws: 0,
    refused: 0,
    forfeits: [],
  });
  expect(err).toMatch(/chatter[\s\S]*4\/4 matches/);
  expect(err).not.toContain('Warning');
  expect(await play('2')).toMatchObject(one);

  const files = saved('1');
  expect(saved('2')).toEqual(files);
  expect(files.map((file) => checkDice(file).verdict)).toEqual(Array(4).fill('fair'));
  const ends = files.map(lastOf);
  const deals = ends.map(({ seed, players }) => [seed, ...players.map(({ pick }) => pick.hero)].join());
  expect([deals[0] === deals[1], deals[1] === deals[2], deals[2] === deals[3]]).toEqual([true, false, true]);
  expect(ends.map(({ players }) => players[0].name)).toEqual(['my bot.js', 'Squire', 'my bot.js', 'Squire']);
  const winners = ends.map(({ players, outcome }) => players[outcome.winner].name);
  expect(one.wins).toEqual(one.bots.map((bot) => winners.filter((name) => name === bot).length));
});

test('under fog a bot is handed its seat’s view and no more, and may ruin it', async () => {
  const { report, saved, read } = arenaWith({
    'last.js': LAST,
    'spy.js': `
      import { appendFileSync } from 'node:fs';
      export const pick = { hero: 'thief', faction: 'greeks', name: 'Spy' };
      export default (handed) => {
        appendFileSync('handed', JSON.stringify(handed) + '\\n');
        const order = handed.legal.pop();
        for (const key in handed.view) delete handed.view[key];
        return order;
      };`,
  });
  const result = await report(
    'spy.js',
    'last.js',
    '--mode=Conquest',
    '--fog',
    '--size=11',
    '--matches=1',
    '--seed=1',
    '--save=m',
  );
  expect(result.forfeits).toEqual([]);
  const [file] = saved('m');
  expect(checkDice(file).verdict).toBe('fair');
  expect(lastOf(file).players[0].pick).toEqual({ hero: 'thief', faction: 'greeks', name: 'Spy' });

  let match = file.opening;
  const views = file.steps.flatMap(({ seat, command, patch }) => {
    const before = match;
    match = applyPatch(match, patch);
    return seat === 0 && command.type === 'order' ? [viewOf(before, 0).game] : [];
  });
  const handed = read('handed')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(handed.map(({ view }) => view)).toEqual(views);
  expect(new Set(Object.values(handed[0].view.units).map(({ side }) => side))).toEqual(new Set(['blue']));
  expect(read('handed')).not.toContain(file.opening.seed);
});

test('alone, a bot plays the Delve, with a memory for each run and dice that foretell nothing', async () => {
  const { report, saved } = arenaWith({
    'seer.js': `
      export const pick = ({ legal, memory }) => {
        console.log('memory', memory);
        return legal[0];
      };
      export default ({ legal, events, memory, tryOrder }) => {
        const roll = (told) => told.find(({ type }) => type === 'rolled')?.dice.join();
        if (memory.roll && roll(events)) console.log(memory.roll === roll(events) ? 'foretold' : 'missed');
        memory.roll = roll(tryOrder(legal.at(-1)).events);
        return legal.at(-1);
      };`,
  });
  const result = await report('seer.js', '--matches=12', '--threads=1', '--seed=1', '--save=m');
  expect(result).toMatchObject({ mode: 'delve', wins: [0], draws: 0, forfeits: [] });
  expect(saved('m').map((file) => [checkDice(file).verdict, lastOf(file).outcome.reason])).toEqual(
    Array(12).fill(['fair', 'heroFell']),
  );
  const count = (line) => result.err.split('\n').filter((each) => each === line).length;
  expect(count('memory {}')).toBe(12);
  expect(count('missed')).toBeGreaterThan(4 * count('foretold') + 10);
});

test('each fault forfeits its own match, with its cause, and the next is played', async () => {
  const FAULTS = [
    ['legal.none.at(0)', 'threw', /^bot.js threw at bot.js:4:\d+: TypeError: .*'at'/],
    ['Promise.reject("no")', 'threw', /threw 'no'/],
    [
      'tryOrder({ type: "take", die: 1, action: "guard" })',
      'threw',
      /at bot.js:6:\d+: Error: The rules refuse/,
    ],
    ['new Promise(() => setTimeout(() => null.late))', 'threw', /at bot.js:7:\d+: TypeError/],
    // It blocks the thread as an endless loop would, without heating the machine.
    [
      'console.log("last words") ?? Atomics.wait(new Int32Array(new SharedArrayBuffer(4)))',
      'hung',
      /no order within 5 s: it was still computing/,
    ],
    ['new Promise(() => {})', 'hung', /its promise had not settled/],
    ['process.exit(3)', 'stopped', /called process.exit\(3\)/],
    ['undefined', 'illegal', /returned undefined and not one order/],
    ['({ type: "take", die: 9 })', 'illegal', /die: 9 }, whose "die"/],
    ['({ type: "take", die: 1, action: "guard" })', 'illegal', /which is refused: .*draft/i],
  ];
  const { report, saved } = arenaWith({
    matches: '',
    'bot.js': `import { appendFileSync, statSync } from 'node:fs';
      export const pick = () => (appendFileSync('matches', '.'), statSync('matches').size === 11 ? { hero: 'Bard' } : {});
      export default ({ legal, tryOrder }) => ([
        ${FAULTS.map(([code]) => `() => ${code},`).join('\n')}
      ][statSync('matches').size - 1] ?? (() => legal[0]))();`,
  });
  const result = await report('bot.js', 'squire', '--matches=12', '--threads=1', '--save=m');
  expect(result.forfeits).toMatchObject(
    [...FAULTS, ['', 'illegal', /'Bard' }, but "hero" is one of warrior/]].map(
      ([, code, message], index) => ({
        match: index + 1,
        bot: 0,
        code,
        message: expect.stringMatching(message),
      }),
    ),
  );
  expect(result.refused).toBe(4);
  expect(result.err).toMatch(/Match 1 is forfeited in turn \d: bot.js threw[\s\S]*last words/);
  const files = saved('m');
  expect(files.map((file) => checkDice(file).verdict)).toEqual(Array(12).fill('fair'));
  expect(files.map((file) => lastOf(file).outcome.reason)).toEqual([...Array(11).fill('resigned'), 'bouts']);
});

test('a turn that would never end is forfeited when its undos run out', async () => {
  const { report } = arenaWith({
    'undo.js': `export default ({ legal, memory }) => ((memory.undo = !memory.undo) ? legal[0] : { type: 'undo' });`,
  });
  const { forfeits } = await report('undo.js', 'squire', '--mode=conquest', '--matches=1', '--seed=1');
  expect(forfeits).toMatchObject([
    { bot: 0, message: expect.stringMatching(/undo.*which is refused.*this turn/) },
  ]);
});

test.each([
  [{}, /There is no file .*bot\.js\. A bot is a file, or one of the levels squire/],
  [{ 'bot.js': 'export const play = () => {};' }, /^bot.js has no default export/],
  [{ 'bot.js': '\n\nexport default ({ legal }) => legal.at(-1;' }, /^bot.js has a syntax error on line 3/],
  [{ 'bot.js': LAST, 'package.json': '{ "type": "commonjs" }' }, /read as CommonJS.*type=module/],
  [{ 'bot.js': Buffer.from(`\uFEFF${LAST}`, 'utf16le') }, /saved as UTF-16/],
  [{ 'bot.js': `import 'lairlands/bots';\n${LAST}` }, /imports lairlands, which is not installed/],
])('a file that cannot be loaded ends the arena with its cause (%#)', async (files, cause) => {
  const { status, out, err } = await arenaWith(files).run('bot.js', 'squire');
  expect([status, out, err.trim().split('\n').at(-1)]).toEqual([1, '', expect.stringMatching(cause)]);
  expect(err).not.toMatch(/^\s+at /m);
});

test.each([
  ['', 'one or two bots'],
  ['my bot.js squire', 'spaces in quotes'],
  ['a --mode duel', 'takes two bots'],
  ['a b --mode delve', 'alone'],
  ['a b --mode hunt', 'one of duel, conquest, delve'],
  ['a b --matches 1.5', 'a whole number from 1 to 100,000'],
  ['a b --matches 100001', 'a whole number from 1 to 100,000'],
  ['a b --timeout soon', 'takes seconds'],
  ['a b --fog', 'is for --mode conquest'],
  ['a b --mode conquest --size 12', 'one of 11, 13, 17'],
  ['a b --seed ../up', 'letters, digits'],
  ['a b --port 1', "Unknown option '--port'"],
])('"arena %s" is refused', (words, cause) => {
  expect(() => readPlan(words.split(' ').filter(Boolean))).toThrow(cause);
});

test('the report counts a draw as half a win, and names the stronger only when the interval does', () => {
  const plan = readPlan(['a', 'b', '--mode=conquest', '--matches=100', '--seed=1']);
  const words = (wins, losses) =>
    wordReport(
      reportOf(
        plan,
        ['a.js', 'Knight'],
        Array.from({ length: 100 }, (_, index) => ({
          winner: index < wins ? 0 : index < wins + losses ? 1 : undefined,
        })),
      ),
    );
  expect(words(65, 25).split('\n').slice(1)).toEqual([
    '  a.js     65 won',
    '  Knight   25 won',
    '           10 drawn',
    'a.js scores 70.0% (95% interval: 60.4% to 78.1%). a.js is the stronger.',
  ]);
  expect(words(55, 45)).toContain('too close to call');
  expect(words(30, 70)).toContain('Knight is the stronger');
});
