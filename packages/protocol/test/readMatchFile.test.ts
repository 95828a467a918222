import { expect, test } from 'vitest';
import { longDuel, longestHunt } from '../../core/test/replay/longestFiles.ts';
import { playedFile, withSortedKeys } from '../../core/test/replay/playedFile.ts';
import { FILE_LIMITS, readMatchFile } from '../src/index.ts';
import { step, times, wide, withRaw, withSteps } from './paddedFiles.ts';

const file = playedFile('duel');
const text = JSON.stringify(file);
const changed = (change) => JSON.stringify({ ...file, ...change });

test.each([
  ['a BOM', `\ufeff${text}`],
  ['CRLF and tabs', `${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
  ['reordered keys', JSON.stringify(withSortedKeys(file))],
  ['escaped letters', text.replaceAll('ë', '\\u00eb')],
])('%s make no difference', (_, variant) => {
  expect(readMatchFile(variant)).toEqual({ ok: true, file });
});

test('a file that is cut off anywhere says so', () => {
  const codes = new Set();
  for (let length = 1; length < text.length; length += 7)
    codes.add(readMatchFile(text.slice(0, length)).code);
  expect([...codes]).toEqual(['cutOff']);
});

test.each([
  ['empty', ' \n'],
  ['oversized', ' '.repeat(FILE_LIMITS.characters + 1)],
  ['foreign', '{"name":"package"}'],
  ['foreign', 'null'],
  ['foreign', '{"name":"package","version":"1.0.0","description":"cut off before its en'],
  ['damaged', text.replaceAll('warrior', 'bard')],
  ['newer', text.replaceAll('warrior', 'bard').replace('"rules":1', '"rules":99')],
  ['newer', text.replace('"rules":1', '"rules":99')],
  ['damaged', text.replace('"rules":1', '"rules":2')],
  ['damaged', text.replace('"rules":1', '"rules":0')],
  ['damaged', text.replace('"rules":1', '"rules":-1')],
  ['damaged', text.replace('"rules":1', '"rules":0.5')],
  ['foreign', JSON.stringify({ numbers: Array(FILE_LIMITS.commas + 2).fill(0) })],
  ['foreign', '\x89PNG\r\n'],
  ['foreign', '[Event "Chess"]'],
  ['newer', changed({ version: 2, steps: 'of another shape' })],
  ['newer', changed({ opening: { ...file.opening, mode: 'siege' } })],
  ['damaged', changed({ version: undefined })],
  ['damaged', text.replace('"steps":', '"steps"')],
  ['damaged', text.replace(/\}$/, ',}')],
  ['damaged', changed({ steps: [7] })],
  ['damaged', changed({ steps: file.steps.slice(0, -1) })],
  ['damaged', changed({ steps: file.steps.slice(4) })],
])('a file that is %s is refused with the cause (%#)', (code, bad) => {
  expect(readMatchFile(bad)).toEqual({ ok: false, code, message: expect.stringMatching(/^That .*\.$/) });
});

const hunt = playedFile('hunt');
const conquest = playedFile('conquest', { options: { size: 11, fog: true } });

test.each([
  ['brackets', () => withRaw(file, '['.repeat(1e6) + ']'.repeat(1e6))],
  ['colons', () => withRaw(file, JSON.stringify(wide(1000)), 1001)],
  ['commas', () => withRaw(file, `[${Array(5000).fill(0)}]`, 501)],
  ['depth', () => withRaw(file, `${'{"a":'.repeat(50_000)}0${'}'.repeat(50_000)}`)],
  ['steps', () => withSteps(file, Array(FILE_LIMITS.steps).fill(step({})))],
  ['events', () => withSteps(file, Array(61).fill(step({}, Array(1000).fill({ type: 'missed' }))))],
  ['values', () => withSteps(file, [step({ extra: wide(100_000) })])],
  [
    'values',
    () =>
      withSteps(
        file,
        times(11, (index) => step({ [`extra${index}`]: wide(1000) })),
      ),
  ],
  [
    'copies',
    () => withSteps(file, [step({ extra: wide(9000) }), ...times(1000, (k0) => step({ extra: { k0 } }))]),
  ],
])('a file past the limit on %s is refused with that limit (%#)', (limit, make) => {
  expect(readMatchFile(make())).toMatchObject({
    code: 'oversized',
    message: expect.stringContaining(`is ${FILE_LIMITS[limit].toLocaleString('en')} `),
  });
});

test('what a step takes away no longer counts towards the size of a position', () => {
  const steps = times(40, (index) => step({ extra: index % 2 ? null : wide(1000) }));
  expect(readMatchFile(withSteps(file, steps)).ok).toBe(true);
});

const unit = { id: 'b99', side: 'blue', kind: 'archer', at: 'a1', hp: 1 };

test.each([
  ['terrain', conquest, { game: { terrain: Array(1000).fill('.'.repeat(1000)) } }],
  ['options.size', conquest, { options: { size: 5000 } }],
  ['units.b99.arrows', conquest, { game: { units: { b99: { ...unit, arrows: 1e9 } } } }],
  ['units.__proto__', conquest, { game: { units: { ['__proto__']: unit } } }],
  ['sides', conquest, { game: { sides: null } }],
  ['game.heroes.maxHP', file, { game: { heroes: { 0: { maxHP: 900 } } } }],
  ['game.heroes.1.healsLeft', file, { game: { heroes: { 1: { healsLeft: 1e6 } } } }],
  ['game.turnsLeft', hunt, { game: { turnsLeft: 20 } }],
  ['game.turnsTaken', hunt, { game: { turnsTaken: 1e9 } }],
  ['game.monster.hp', hunt, { game: { monster: { hp: 1e9 } } }],
  ['game.hero.name', hunt, { game: { hero: { name: 'x'.repeat(1e6) } } }],
  ['rules', hunt, { rules: 0 }],
  ['mode', hunt, { mode: 'duel' }],
])('a step that gives a match an impossible %s is refused by that name', (name, base, patch) => {
  expect(readMatchFile(withSteps(base, [step(patch)]))).toMatchObject({
    code: 'damaged',
    message: expect.stringContaining(`Its ${name} is`),
  });
});

test('an event too long for a line is refused', () => {
  const event = { type: 'skillUsed', who: 0, skill: 'x'.repeat(1e6) };
  expect(readMatchFile(withSteps(file, [step({}, [event])])).code).toBe('damaged');
});

test('a field beside the known ones is left behind, however deep it is', () => {
  const extra = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  expect(Object.keys(readMatchFile(text.replace('{', `{"extra":${extra},`)).file)).toEqual(Object.keys(file));
});

test.each([
  ['a Hunt of 1,000 rounds', longestHunt],
  ['a Duel with every heal', longDuel],
  ['a fog Conquest', () => conquest],
  [
    'a Hunt by a hero named `__proto__`',
    () => JSON.parse(JSON.stringify(hunt).replaceAll('Zoë', '__proto__')),
  ],
])('%s opens', (_, play) => {
  expect(readMatchFile(JSON.stringify(play(), null, 4)).ok).toBe(true);
});
