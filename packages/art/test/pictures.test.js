import { statSync } from 'node:fs';
import { RULESETS } from '@lairlands/core';
import { SIDES } from '@lairlands/core/conquest';
import { IMPROVEMENTS } from '@lairlands/core/conquest/map';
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
// The map draws water itself.
const terrains = kindsIn((rules) => ({ ...IMPROVEMENTS, ...rules.map?.shares })).filter(
  (kind) => kind !== 'water',
);
const improvements = Object.values(IMPROVEMENTS).flatMap((kind) => IMPROVEMENT_PICTURES[kind] ?? [kind]);

const ON_MAP = ['portraits', 'pieces'];
const ON_STAGE = [...ON_MAP, 'figures', 'fighters'];

const WANTED = {
  hero: ON_STAGE.flatMap((folder) => names(folder, heroes, SIDES)),
  monster: ON_STAGE.flatMap((folder) => names(folder, monsters, ['monster'])),
  unit: ON_MAP.flatMap((folder) => names(folder, ['unit'], units, SIDES)),
  terrain: names('scenery', terrains, [0, 1, 2]),
  improvement: names('scenery', improvements),
  "faction's city": names('scenery', ['city', 'capital'], factions, [1, 2, 3], SIDES),
  lair: names('scenery', ['lair'], lairs),
  shrine: names('scenery', ['shrine'], SIDES),
  backdrop: names('backdrops', [...monsters, 'duel', 'home']),
};

test.each(Object.entries(WANTED))('every %s has its pictures', (_, wanted) => {
  expect(wanted).not.toEqual([]);
  expect(wanted.filter((name) => !pictureOf(name))).toEqual([]);
});

test.each([
  ['fighters', 120],
  ['pieces', 25],
])('no strip in %s weighs over %i KB', (folder, limit) => {
  const strips = Object.values(WANTED)
    .flat()
    .filter((name) => name.startsWith(`${folder}/`));
  const bytesOf = (name) => statSync(new URL(`../pictures/${name}.webp`, import.meta.url)).size;
  expect(strips.filter((name) => bytesOf(name) > limit * 1000)).toEqual([]);
});
