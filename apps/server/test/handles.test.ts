import { scryptSync } from 'node:crypto';
import { passkeySiteOf } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { Hasher } from '../src/accounts/Hasher.ts';
import { HASH_COST, hashPassword, matchesPassword } from '../src/accounts/passwords.ts';
import { isReserved } from '../src/accounts/reservedHandles.ts';
import { keysOfHandle, looksLike } from '../src/store/accounts/handleKeys.ts';

const CHEAP = { N: 16, r: 1, p: 1 };
const clash = (pair) => looksLike(...pair.split(' ').map(keysOfHandle));

test.each([
  ['case', 'Alice aLICE', 'Straße STRASSE', 'οδος ΟΔΟΣ', 'Иван иВАН', 'İpek ipek'],
  ['Cyrillic', 'alice аlісе', 'Bob Вob', 'BILL Вill', 'max МАХ'],
  ['Greek', 'Zeno Ζenο', 'hero ΗΕRΟ', 'vera νera'],
  ['I, l and 1', 'Bill BiII', 'Ian lan', 'alice a1ice', 'alice AL1CE', 'alice ALlCE', 'ILSA 1lsa'],
  ['O and 0', 'bob b0b', 'BOB b0b', 'R00k rook'],
  ['rn and m', 'Marnie Mamie', 'modem MODERN', 'Mia rnia'],
  ['accents', 'Zoe Zoë', 'Soren Søren', 'Lukasz Łukasz', 'Елка Ёлка', 'Nguyen Nguyễn'],
  ['width', 'Ada Ａｄａ', 'カナ ｶﾅ', 'Ada 𝐀𝐝𝐚'],
  ['_ and -', 'red_fox Red-Fox'],
])('handles that differ only in %s clash', (_, ...pairs) => {
  expect(pairs.filter((pair) => !clash(pair))).toEqual([]);
});

test('handles that anyone can tell apart do not', () => {
  const pairs = [
    'mail mall',
    'Ali All',
    'Ada Ada2',
    'Ann Anna',
    'Иван Ivan',
    'かき がき',
    'राम रमा',
    '李雷 李蕾',
    'p1 p7',
  ];
  expect(pairs.filter(clash)).toEqual([]);
});

test('the names of the bots and of those who run the game are reserved, in any disguise', () => {
  const reserved = [
    'Warlord',
    'knight',
    'SQUlRE',
    'аdmin',
    'Admin_1',
    'M0derator',
    'rnoderator',
    'Deleted-Player',
  ];
  expect(reserved.filter((handle) => !isReserved(handle))).toEqual([]);
  expect(['DarkKnight', 'Badminton', 'Ada', '42'].filter(isReserved)).toEqual([]);
});

test('a hash is scrypt at the cost that it names, with a salt of its own', async () => {
  const hash = await hashPassword('pâté of snails', HASH_COST);
  const [name, N, r, p, salt, key] = hash.split('$');
  expect([name, N, r, p]).toEqual(['scrypt', '32768', '8', '3']);
  expect(key).toBe(
    scryptSync('pâté of snails', salt, 32, { ...HASH_COST, maxmem: 2 ** 26 }).toString('base64url'),
  );
  expect(await hashPassword('one', CHEAP)).not.toBe(await hashPassword('one', CHEAP));
});

test('a password matches however its letters are encoded, and after the usual cost has changed', async () => {
  const hash = await hashPassword('pâté', CHEAP);
  const tries = ['pâté'.normalize('NFD'), 'pate', 'PÂTÉ'].map((typed) =>
    matchesPassword(typed, hash, { ...CHEAP, N: 32 }),
  );
  expect(await Promise.all(tries)).toEqual([true, false, false]);
});

test('with no hash to check against, scrypt still runs at the usual cost', async () => {
  expect(await matchesPassword('', '', CHEAP)).toBe(false);
  await expect(matchesPassword('any', undefined, { ...CHEAP, N: 3 })).rejects.toThrow(/scrypt/i);
});

test('past its bounds the queue of hashes refuses at once, and one address cannot fill it', async () => {
  const hasher = new Hasher(CHEAP, { hashes: 3, hashesPerAddress: 2 });
  const order = [];
  const ask = async (address) =>
    order.push(`${address} ${(await hasher.hash('password', address)).code ?? 'ok'}`);
  await Promise.all(['a', 'a', 'a', 'b', 'c'].map(ask));
  await ask('c');
  expect(order).toEqual(['a passwordsBusy', 'c passwordsBusy', 'a ok', 'a ok', 'b ok', 'c ok']);
});

test.each([
  ['https://play.example', 'play.example'],
  ['https://play.example:8443', 'play.example'],
  ['http://localhost:3000', 'localhost'],
  ['http://play.example', undefined],
  ['http://notlocalhost', undefined],
  ['https://192.168.1.4', undefined],
  ['http://127.0.0.1:3000', undefined],
  ['https://[::1]', undefined],
  ['null', undefined],
])('a page at %s makes passkeys for %s', (origin, site) => {
  expect(passkeySiteOf(origin)).toBe(site);
});
