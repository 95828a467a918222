import {
  type Conquest,
  type ConquestEvent,
  MAP_SIZES,
  rulesOf,
  type UnitKind,
} from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { unitsOf } from '@lairlands/core/conquest/units';

export interface Lesson {
  readonly title: string;
  readonly text: (state: Conquest) => string;
  /** Who gives the order. The lesson is passed over when there is no such unit left. */
  readonly by?: UnitKind;
  readonly tiles?: (state: Conquest) => Coord[];
  readonly isDone: (event: ConquestEvent) => boolean;
}

/** The guided game is laid out for the first ruleset. */
const RULES = rulesOf({ rules: 1 });
const SITE = 'f3';
const GOALS = MAP_SIZES.map((size) => RULES.gloryGoal?.[size] ?? 0);

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Move',
    text: () =>
      'You are blue. Select your Settler, the wagon, and then a lit tile with a flag: a city can stand there. Drag the map to look around.',
    by: 'settler',
    tiles: () => [SITE],
    isDone: (event) => event.type === 'moved' && event.unit.kind === 'settler',
  },
  {
    title: 'Found a city',
    text: () =>
      'A unit may move and then act. With the Settler on a flagged tile, choose “Found a city”. Undo takes back a wrong move.',
    by: 'settler',
    isDone: ({ type }) => type === 'founded',
  },
  {
    title: 'Improve the land',
    text: () =>
      'Select your Worker and choose “Build a mine”. Improved tiles beside your cities give gold every turn.',
    by: 'worker',
    isDone: ({ type }) => type === 'improved',
  },
  {
    title: 'Recruit',
    text: () => 'Select your capital and recruit a Warrior. Each city can recruit one unit a turn.',
    tiles: ({ sides }) => [sides.blue.capital],
    isDone: ({ type }) => type === 'recruited',
  },
  {
    title: 'Attack',
    text: () =>
      'Select your Warrior, then the red Archer. It walks up and strikes, and you see the damage before you commit.',
    by: 'warrior',
    tiles: (state) => unitsOf(state, 'red').flatMap(({ kind, at }) => (kind === 'archer' ? [at] : [])),
    isDone: ({ type }) => type === 'struck',
  },
  {
    title: 'Clear a lair',
    text: ({ sides }) =>
      `Select ${sides.blue.hero.name}, your hero on the gold-rimmed base, then the Gremlin’s lair. The fight is rolled with dice: attack until it falls, and the lair becomes your shrine.`,
    by: 'hero',
    tiles: ({ lairs }) => Object.keys(lairs),
    isDone: ({ type }) => type === 'shrineTaken',
  },
  {
    title: 'Win by glory',
    text: ({ gloryGoal }) =>
      `Each turn a new city gives ${RULES.glory.city} glory and a shrine ${RULES.glory.shrine}. End your turns until a round ends with you on ${gloryGoal}. A real match takes ${Math.min(...GOALS)} to ${Math.max(...GOALS)}, by its map, or the enemy capital, and the enemy fights back.`,
    isDone: () => false,
  },
];

/** The first lesson that is still to do and can be done, so that they may be taken in any order. */
export function currentLesson(state: Conquest, events: readonly ConquestEvent[]): Lesson | undefined {
  return LESSONS.find(
    ({ by, isDone }) =>
      !events.some(isDone) && (!by || unitsOf(state, 'blue').some(({ kind }) => kind === by)),
  );
}
