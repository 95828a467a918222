import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from '../src/command/settings.ts';
import { WordFilter } from '../src/guards/WordFilter.ts';
import { guestName } from '../src/guests/guestName.ts';
import { duelOf, texts } from './moderating.ts';
import { accountAt, guestAt, PASSWORD, tableOf, testServer } from './testServer.ts';

const filter = new WordFilter({
  setting: 'filtered',
  rudeWords: ['Scheiße', 'you smell', 'дурак'],
  fineWords: ['Dick'],
});
const refused = (texts) => texts.filter((text) => filter.whyNot('line', text));

test('ordinary words pass', () => {
  const ordinary = [
    'assassin',
    'Scunthorpe',
    'classic',
    'Penistone',
    'analysis',
    'I have 455 gold',
    'move to a5',
    'Dick',
    'you smelled gold',
  ];
  expect(refused(ordinary)).toEqual([]);
});

test('every word of the game passes, and so do the names that it makes up', () => {
  const core = new URL('../../../packages/core/src/', import.meta.url);
  const files = readdirSync(core, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const strings = files.flatMap(
    (file) =>
      readFileSync(new URL(file.replaceAll('\\', '/'), core), 'utf8').match(/'[^'\n]+'|`[^`$]+`/g) ?? [],
  );
  const words = new Set(strings.flatMap((text) => text.match(/\b[A-Za-z][a-z]+\b/g) ?? []));
  expect([...words]).toContain('Cumae');
  expect(refused([...words, ...Array.from({ length: 2000 }, guestName)])).toEqual([]);
});

test('rude words are found through case, accents, digits and joined words', () => {
  const rude = [
    'FUCK',
    'sh1t',
    'fuuuck',
    'ｆｕｃｋ',
    'BigAss',
    'big_ass',
    'SCHEIßE!',
    'Yóu  smell',
    'Дурак99',
  ];
  expect(refused(rude)).toEqual(rude);
  expect(new WordFilter().whyNot('line', 'fuck')).toBeUndefined();
});

test('the settings are read as typed, and a wrong one names its cause', () => {
  expect(readSettings({}, { CHAT: ' Filtered', RUDE_WORDS: '\uFEFFa, b c\r\nd' })).toMatchObject({
    CHAT: 'filtered',
    RUDE_WORDS: ['a', 'b c', 'd'],
  });
  expect(() => readSettings({}, { CHAT: 'no' })).toThrow('CHAT must be one of on, filtered, off');
  expect(() => readSettings({}, { RUDE_WORDS: '***' })).toThrow('RUDE_WORDS must list words');
});

test('a filtered server refuses a rude line, name, hero, handle and title, each with a sentence', async () => {
  const server = await testServer({ chat: { setting: 'filtered' } });
  const [ada, rex] = [await accountAt(server, 'Assassin'), guestAt(server)];
  const { tables } = await duelOf(ada, rex);
  expect((await rex.greet()).chat).toBe('filtered');
  const answers = [
    await tables[1].say('oh shit'),
    await rex.rename('shit'),
    await tables[1].pick({ hero: 'thief', name: 'Sir shit' }),
    await rex.account.claim('shit99', PASSWORD),
    await ada.tournaments.create({ title: 'The shit Cup', format: 'swiss', mode: 'duel' }),
  ];
  expect(answers.map(({ message }) => message.match(/not allow “shit” in a (.*?)\./)[1])).toEqual([
    'line',
    'name',
    'hero’s name',
    'handle',
    'title',
  ]);
  await tables[1].say('Greetings from Scunthorpe');
  expect(texts(await tables[0].until(({ chat }) => chat.length))).toEqual(['Greetings from Scunthorpe']);
});

test('with chat off, no line is taken and no old one is shown', async () => {
  const before = await testServer();
  const ada = guestAt(before);
  const { match, tables } = await duelOf(ada, guestAt(before));
  await tables[0].say('from before');
  const client = guestAt(
    await testServer({ folder: before.folder, chat: { setting: 'off' } }),
    (await ada.greet()).token,
  );
  const table = await tableOf(client, match);
  expect(table.state.chat).toEqual([]);
  expect((await table.say('hello')).code).toBe('chatOff');
  expect((await client.rename('shit')).code).toBe('rudeWord');
  expect(await client.rename('Ada')).toMatchObject({ name: 'Ada', chat: 'off' });
});
