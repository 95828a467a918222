import { statSync } from 'node:fs';
import { RULESETS } from '@lairlands/core';
import { SIDES } from '@lairlands/core/conquest';
import { IMPROVEMENTS } from '@lairlands/core/conquest/map';
import { FOES } from '@lairlands/core/fight';
import { expect, test } from 'vitest';
import { pictureOf } from '../src/pictures.ts';

/** The pictures of an improvement, by the core's name for it. Any other has one picture, under that name. */
const IMPROVEMENT_PICTURES = { farm: ['farm-0', 'farm-1'], 'lumber camp': ['mill'] };

/** Every name that takes one word from each list. */
function names(folder, ...lists) {
  const joined = lists.reduce((starts, ends) =>
    starts.flatMap((start) => ends.map((end) => `${start}-${end}`)),
  );
  return joined.map((name) => `${folder}/${name}`);
}

/** The kinds in one roster of any ruleset of any mode, be it a list or a table. */
function kindsIn(roster) {
  const rosters = Object.values(RULESETS).flatMap((rulesets) => rulesets.map((rules) => roster(rules) ?? []));
  return [...new Set(rosters.flatMap((each) => (Array.isArray(each) ? each : Object.keys(each))))];
}

const heroes = kindsIn((rules) => rules.heroes);
const monsters = kindsIn((rules) => rules.monsters ?? rules.lairs);
const lairs = kindsIn((rules) => rules.lairs);
const units = kindsIn((rules) => rules.units);
const factions = kindsIn((rules) => rules.factions);
const floors = kindsIn((rules) => rules.floors?.map(({ id }) => id));
// The map draws water itself.
const terrains = kindsIn((rules) => ({ ...IMPROVEMENTS, ...rules.map?.shares })).filter(
  (kind) => kind !== 'water',
);
const improvements = Object.values(IMPROVEMENTS).flatMap((kind) => IMPROVEMENT_PICTURES[kind] ?? [kind]);

const bosses = FOES.filter((kind) => RULESETS.delve.some((rules) => rules.fight.foes[kind]?.boss));
const PROPS = ['camp', 'trader', 'shrine', 'chest'];

const ON_MAP = ['portraits', 'pieces'];
const ON_STAGE = ['portraits', 'figures', 'fighters'];
const ON_BOTH = [...ON_STAGE, 'pieces'];

const WANTED = {
  hero: ON_BOTH.flatMap((folder) => names(folder, heroes, SIDES)),
  monster: ON_BOTH.flatMap((folder) => names(folder, monsters, ['monster'])),
  dragon: ['pieces/dragon-monster'],
  foe: ON_STAGE.flatMap((folder) => names(folder, FOES, ['monster'])),
  unit: ON_MAP.flatMap((folder) => names(folder, ['unit'], units, SIDES)),
  terrain: names('scenery', terrains, [0, 1, 2]),
  improvement: names('scenery', improvements),
  "faction's city": names('scenery', ['city', 'capital'], factions, [1, 2, 3], SIDES),
  wall: names('scenery', ['walls'], ['back', 'front'], SIDES),
  lair: names('scenery', ['lair'], lairs),
  shrine: names('scenery', ['shrine'], SIDES),
  backdrop: names('backdrops', [...monsters, 'duel', 'home']),
  floor: names('backdrops', floors),
  prop: names('props', PROPS),
};

test.each(Object.entries(WANTED))('every %s has its pictures', (_, wanted) => {
  expect(wanted).not.toEqual([]);
  expect(wanted.filter((name) => !pictureOf(name))).toEqual([]);
});

const allIn = (folder) =>
  Object.values(WANTED)
    .flat()
    .filter((name) => name.startsWith(`${folder}/`));
// A boss fills its frame, and is drawn larger than anyone else.
const bossStrips = names('fighters', bosses, ['monster']);

test.each([
  ['piece', 25, allIn('pieces')],
  ['fighter', 120, allIn('fighters').filter((name) => !bossStrips.includes(name))],
  ['boss', 200, bossStrips],
])("no %s's strip weighs over %i KB", (_, limit, strips) => {
  const bytesOf = (name) => statSync(new URL(`../pictures/${name}.webp`, import.meta.url)).size;
  expect(strips).not.toEqual([]);
  expect(strips.filter((name) => bytesOf(name) > limit * 1000)).toEqual([]);
});
