import { lairHP, rulesOf, type StagedSide, type Staging } from '@lairlands/core/conquest';
import { artRow } from '@lairlands/core/conquest/arts';
import { heroRow, recruitRow } from '@lairlands/core/conquest/units';
import { wildRow } from '@lairlands/core/conquest/wilds';
import { newest } from '../../settings/newest.ts';

// One small island, visited at five moments of a match.

const NEWEST = newest('conquest');
const { ages, lastRound } = rulesOf(NEWEST);
/** Enough for a wrong purchase or two. */
const SPARE_GOLD = 40;

export const PUPILS_PICK = { faction: 'greeks', hero: 'warrior', name: 'Hero' } as const;
export const CITY_SITE = 'f3';

const BLUE: StagedSide = { pick: PUPILS_PICK, cities: ['c3', CITY_SITE], units: [] };
const RED: StagedSide = {
  pick: { faction: 'sumerians', hero: 'paladin', name: 'Sir Dozewell' },
  cities: ['g7'],
  units: [['hero', 'h8']],
};
const GROWN: StagedSide = { ...BLUE, shrines: ['c7'], level: 1, gifts: firstGift() };

function firstGift(): StagedSide['gifts'] {
  const gifts = rulesOf(NEWEST).forays?.gifts[PUPILS_PICK.hero][0] ?? [];
  return gifts.slice(0, 1).map(({ technique }) => technique);
}

export const FIRST_TURN: Staging = {
  ...NEWEST,
  terrain: [
    '~~.f..n^n',
    '~....f.n.',
    '.n.....ff',
    'f........',
    'f...~...f',
    '........f',
    'ff.....n.',
    '.n.f....~',
    'n^n..f.~~',
  ],
  round: 1,
  blue: {
    ...BLUE,
    gold: recruitRow(NEWEST, 'warrior').cost + SPARE_GOLD,
    cities: ['c3'],
    units: [
      ['hero', 'c4'],
      ['warrior', 'd4'],
      ['worker', 'b3'],
      ['settler', 'd3'],
    ],
  },
  red: { ...RED, units: [...RED.units, ['archer', 'd6', 0.4]] },
  lairs: [['gremlin', 'c7']],
  trials: {
    1: [
      { kind: 'muster', blue: 0, red: 0 },
      { kind: 'hunt', blue: 0, red: 0 },
    ],
    2: [
      { kind: 'learning', blue: 0, red: 0 },
      { kind: 'slaughter', blue: 0, red: 0 },
    ],
  },
};

const SETTLED: Staging = { ...FIRST_TURN, red: RED, improved: ['b3'] };

/** Too much for the first roll if a die goes to Guard, and little enough for the second. */
const GREMLIN_HP = 120;

export const AT_THE_LAIR: Staging = {
  ...SETTLED,
  round: 2,
  blue: { ...BLUE, units: [['hero', 'c5']] },
  lairs: [['gremlin', 'c7', Math.min(1, GREMLIN_HP / lairHP(NEWEST, 'gremlin'))]],
};

/** A Spearman kills it only by its counter. */
const CART_HP = recruitRow(NEWEST, 'spearman').attack + 1;

/** The cart is in reach of a recruit from either city. */
export const CART_AT_THE_GATES: Staging = {
  ...SETTLED,
  round: 3,
  blue: {
    ...GROWN,
    gold: artRow(NEWEST, 'spears').cost + recruitRow(NEWEST, 'spearman').cost + SPARE_GOLD,
    renown: { monsters: 2, shrines: 1 },
    units: [['hero', 'b8']],
  },
  red: { ...RED, units: [...RED.units, ['warCart', 'e4', CART_HP / recruitRow(NEWEST, 'warCart').hp]] },
  lairs: [],
};

/** One trial is level and the other lost, and a lair that nobody has cleared is about to send a raider. */
export const END_OF_AN_AGE: Staging = {
  ...SETTLED,
  round: ages?.rounds ?? 1,
  blue: {
    ...GROWN,
    gold: 2 * SPARE_GOLD,
    arts: ['spears'],
    renown: { monsters: 2, shrines: 4, kills: 4 },
    units: [
      ['hero', 'g4'],
      ['warrior', 'f1'],
      ['archer', 'f4'],
    ],
  },
  red: { ...RED, renown: { monsters: 5, kills: 2 } },
  lairs: [['gremlin', 'i2']],
  trials: {
    ...FIRST_TURN.trials,
    1: [
      { kind: 'highlands', blue: 3, red: 3 },
      { kind: 'hunt', blue: 140, red: 290 },
    ],
  },
};

const dragon = wildRow(NEWEST, 'dragon');
/** More than one plain blow, and less than all that stand around it. */
const DRAGON_HP = heroRow(NEWEST, PUPILS_PICK.hero).attack + recruitRow(NEWEST, 'catapult').attack;

/** Each side has a trial in hand, and red leads by less than the Dragon's last blow is worth. */
export const LAST_ROUND: Staging = {
  ...SETTLED,
  round: lastRound,
  blue: {
    ...GROWN,
    arts: ['spears', 'engineering'],
    decree: 'spent',
    renown: { monsters: 9, shrines: 30, kills: 26, trials: 30, dragon: 15 },
    units: [
      ['hero', 'e6'],
      ['catapult', 'e3'],
      ['hoplite', 'g4'],
    ],
  },
  red: {
    ...RED,
    decree: 'spent',
    renown: { monsters: 24, kills: 38, trials: 30, dragon: 17 + dragon.glory },
    units: [...RED.units, ['warCart', 'h6', 0.5]],
  },
  lairs: [],
  wilds: [['dragon', 'f5', DRAGON_HP / dragon.hp]],
  trials: {
    3: [
      { kind: 'muster', blue: 9, red: 2 },
      { kind: 'champion', blue: 60, red: 240 },
    ],
  },
};
