import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heroProfile, monsterProfile } from '../src/battle/index.ts';
import { RULESETS } from '../src/index.ts';

const DOC = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const hunt = RULESETS.hunt.at(-1);
// The later editions have a page of their own.
const [duel] = RULESETS.duel;

const TABLES = DOC.match(/(^\|.*\r?\n)+/gm).map((table) =>
  table
    .trim()
    .split('\n')
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    ),
);

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

/** The rows under these first headings, each as its name and all the numbers in it. */
function numbersUnder(...headings) {
  const [, , ...rows] = TABLES.find(([top]) => headings.every((heading, place) => top[place] === heading));
  return Object.fromEntries(rows.map(([name, ...cells]) => [name.toLowerCase(), numbersIn(cells.join(' '))]));
}

const rowsOf = (entries, numbersOf) =>
  Object.fromEntries(
    entries.map(([kind, row]) => [kind, numbersOf(row).filter((number) => number !== undefined)]),
  );
const percent = (chance) => Math.round(chance * 100);
const fighting = ({ hitPoints, speed, chanceToHit, damage }) => [
  hitPoints,
  speed,
  percent(chanceToHit),
  damage.min,
  damage.max,
];
const leading = (rows, count) => rowsOf(Object.entries(rows), (numbers) => numbers.slice(0, count));

test('the tables of heroes and monsters', () => {
  expect(leading(numbersUnder('Hero', 'HP'), 6)).toEqual(
    rowsOf(
      hunt.heroes.map((kind) => [kind, heroProfile(kind)]),
      (hero) => [...fighting(hero), percent(hero.chanceToBlock)],
    ),
  );
  expect(leading(numbersUnder('Monster', 'HP'), 8)).toEqual(
    rowsOf(
      hunt.monsters.map((kind) => [kind, monsterProfile(kind)]),
      (monster) => [
        ...fighting(monster),
        percent(monster.chanceToHeal),
        monster.healing.min,
        monster.healing.max,
      ],
    ),
  );
});

test('the table of handicaps', () => {
  const [, , ...rows] = TABLES.find(([top]) => top[1] === 'Against');
  const listed = {};
  for (const [hero, rival, hp] of rows)
    listed[hero.toLowerCase()] = { ...listed[hero.toLowerCase()], [rival.toLowerCase()]: Number(hp) };
  expect(listed).toEqual(duel.handicaps);
});

test('the numbers in the sentences', () => {
  expect(DOC).toContain(`heals at most ${duel.healsPerBout} times a bout`);
});
