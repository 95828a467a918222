import { test } from 'vitest';
import {
  actionOf,
  CONDITIONS,
  describeAction,
  describeFaces,
  describeIntent,
  describeRage,
  describeRelic,
  describeTrick,
  exampleOf,
  plainActionOf,
} from '../src/fight/index.ts';
import {
  describeBargain,
  describeDepth,
  describeRoomKind,
  describeScore,
  describeStairs,
  foesOn,
  ROOM_KINDS,
  ROOM_TITLES,
  roomsPerFloor,
} from '../src/games/delve/index.ts';
import { capitalised, RULESETS } from '../src/index.ts';
import { expectSections, table } from './docTables.ts';

const rules = RULESETS.delve.at(-1);
const { fight } = rules;

const textOf = (action) => `(${describeFaces(action.faces)}) ${describeAction(fight, action)}`;

const plainAndSharp = (kind, id) => [
  textOf(plainActionOf(fight, kind, id)),
  textOf(actionOf(fight, { kind, kit: { techniques: [], sharpened: [id], relics: [] } }, id)),
];

const patternText = (pattern) =>
  pattern.map((intent) => `_${intent.title}._ ${describeIntent(fight, intent)}`).join('<br>');

function monsterRow(kind) {
  const { title, boss, hp, pattern, trick } = fight.foes[kind];
  const fiercer = trick.pattern ? `<br>${patternText(trick.pattern)}` : '';
  const told = `**${trick.title}.** ${describeTrick(fight, trick)}${fiercer}`;
  return [boss ? `${title} (boss)` : title, hp, patternText(pattern), told];
}

const SECTIONS = {
  run: `A run is ${rules.floors.length} floors of ${roomsPerFloor(rules)} rooms. You set out with ${rules.gold.start} gold, and can know ${rules.mostTechniques} techniques; a further one replaces one. ${describeStairs(rules)}`,
  rooms: table(
    ['Room', 'Gives'],
    ROOM_KINDS.map((kind) => [ROOM_TITLES[kind], describeRoomKind(rules, kind)]),
  ),
  score: describeScore(rules),
  rage: `${describeRage(fight, rules.depths[rules.usualDepth - 1].rageFrom)} A fight allows ${rules.undosPerFight} undos.`,
  conditions: table(['Condition, for example', 'Effect'], CONDITIONS.map(exampleOf)),
  depths: table(
    ['Depth', 'Twists'],
    rules.depths.map(({ title }, index) => [
      `${index + 1}. ${title}`,
      describeDepth(rules, index + 1).join(' ') || 'None',
    ]),
  ),
  heroes: table(
    ['Hero', 'Action', 'Plain', 'Sharpened'],
    Object.entries(fight.heroes).flatMap(([kind, hero]) =>
      ['attack', 'guard', 'skill'].map((id, row) => [
        row === 0 ? `**${capitalised(kind)}**: ${hero.hp} HP, ${hero.dice} dice` : '',
        hero[id].title,
        ...plainAndSharp(kind, id),
      ]),
    ),
  ),
  techniques: table(
    ['Technique', 'Hero', 'Plain', 'Sharpened'],
    Object.entries(fight.techniques).map(([id, { title, hero }]) => [
      title,
      capitalised(hero ?? 'any'),
      ...plainAndSharp(hero ?? 'warrior', id),
    ]),
  ),
  monsters: rules.floors
    .map(
      (floor) =>
        `### ${floor.title}\n\n${table(['Monster', 'HP', 'Pattern', 'Trick'], foesOn(floor).map(monsterRow))}`,
    )
    .join('\n\n'),
  relics: table(
    ['Relic', 'Effect'],
    Object.entries(fight.relics).map(([id, { title }]) => [title, describeRelic(fight, id)]),
  ),
  bargains: table(
    ['Bargain', 'Terms'],
    Object.entries(rules.bargains).map(([id, { title }]) => [title, describeBargain(rules, id)]),
  ),
};

test('docs/delve.md has the newest ruleset’s cards and numbers (`pnpm docs:delve` writes them)', () =>
  expectSections('delve.md', SECTIONS));
