import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heroProfile, monsterProfile } from '../src/battle/index.ts';
import { RULESETS } from '../src/index.ts';

const DOC = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const [hunt, conquest] = ['hunt', 'conquest'].map((mode) => RULESETS[mode].at(-1));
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

test('the tables of Conquest', () => {
  expect(numbersUnder('Unit')).toEqual(
    rowsOf(Object.entries(conquest.units), ({ cost, hp, moves, attack, range, armor, arrows, jobs }) => [
      cost,
      hp,
      moves,
      ...(attack ? [attack, range, armor, arrows] : [jobs ?? conquest.citySpacing]),
    ]),
  );
  expect(
    numbersUnder(
      'Hero',
      'Moves',
      'Attack',
      'Range',
      'Armor',
      `Skill on the map, ready again ${conquest.skillWait} turns later`,
    ),
  ).toEqual(
    rowsOf(Object.entries(conquest.heroes), ({ moves, attack, range, armor, skill }) => [
      moves,
      attack,
      range,
      armor,
      skill.cost,
      skill.damage,
      skill.amount,
    ]),
  );
  expect(numbersUnder('Monster', 'Gold')).toEqual(
    rowsOf(Object.entries(conquest.lairs), ({ gold, glory }) => [gold, glory]),
  );
  expect(numbersUnder('Faction')).toEqual(
    rowsOf(Object.entries(conquest.factions), (bonus) => numbersIn(JSON.stringify(bonus))),
  );
});

test('the numbers in the sentences', () => {
  const { gloryGoal, gold, glory, start, units, heroes } = conquest;
  const sentences = [
    `heals at most ${duel.healsPerBout} times a bout`,
    `${start.gold} gold; the second player has ${start.secondPlayerGold} more`,
    `at least ${gloryGoal[13]} glory (${gloryGoal[11]} on the small map, ${gloryGoal[17]} on the large)`,
    `when ${conquest.siegeTurns} of your turns in a row begin. After round ${conquest.lastRound} `,
    `${gold.capital} from the capital, ${gold.city} from each other city`,
    `${gold.plains} (plains, forest) or ${gold.hills} (hills). Each Warrior and Archer costs ${units.warrior.upkeep}.`,
    `${glory.city} for each city but the capital, ${glory.shrine} for each shrine`,
    `regain ${units.warrior.rest} HP, a hero ${Object.values(heroes)[0].rest}.`,
    `A Settler costs ${units.settler.surcharge} more`,
    `the enemy ${glory.fallenHero} glory and returns to the capital ${conquest.heroReturn.wait} turns later`,
    `for at most ${conquest.fight.rounds} rounds`,
    `sealed until round ${conquest.centreLair.opens}.`,
    `up to ${conquest.undosPerTurn} times a turn`,
    `You see ${conquest.placeSight} tiles around your units, cities and shrines, and ${heroes.thief?.sight} around a Thief`,
    `watch ${conquest.delayRounds} rounds late`,
  ];
  expect(sentences.filter((sentence) => !DOC.includes(sentence))).toEqual([]);
});
