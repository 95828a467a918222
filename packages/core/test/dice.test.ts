import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { commitmentTo, FairDice } from '../src/dice/FairDice.ts';

const rolls = (dice, count, faces) => Array.from({ length: count }, () => dice.between(0, faces - 1));

test('the dice are the ChaCha20 stream that another implementation gives', () => {
  const key = createHash('sha256').update('seed:one:two').digest();
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(7, 4);
  const stream = createCipheriv('chacha20', key, counterAndNonce).update(Buffer.alloc(160));
  const words = Array.from({ length: 40 }, (_, index) => stream.readUInt32LE(index * 4));
  expect(rolls(new FairDice('seed', ['one', 'two'], 7), 40, 2 ** 32)).toEqual(words);
});

test('a range that does not divide the word is not biased to its low faces', () => {
  const low = rolls(new FairDice('bias'), 6000, 3 * 2 ** 30).filter((roll) => roll < 2 ** 30);
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});

test('both ends of a range come up, and nothing beyond', () => {
  const dice = new FairDice('ends');
  expect(new Set(Array.from({ length: 200 }, () => dice.between(3, 6)))).toEqual(new Set([3, 4, 5, 6]));
});

test('the commitment is the SHA-256 of the seed', () => {
  const seed = 'ab'.repeat(32);
  expect(commitmentTo(seed)).toBe(createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex'));
});
