import { expect, test } from 'vitest';
import { HERO_KINDS } from '../../../src/battle/index.ts';
import {
  describePeril,
  likelyThreatsTo,
  longShotAt,
  perilsOf,
  strikeZone,
  threatsTo,
} from '../../../src/games/conquest/advice/index.ts';
import { worstOutlook } from '../../../src/games/conquest/advice/outlook.ts';
import { prizeOf } from '../../../src/games/conquest/ages/index.ts';
import { ALL_FACTIONS, ARTS, playOrder, TRIALS } from '../../../src/games/conquest/index.ts';
import { legalOrders } from '../../../src/games/conquest/orders/index.ts';
import { unitsOf } from '../../../src/games/conquest/units/index.ts';
import { FairDice, oneOf } from '../../../src/index.ts';
import { positionFrom } from '../conquestFrom.ts';
import {
  BRONZE_ENDS,
  IRON_ENDS,
  onTrial,
  rollOf,
  SECOND,
  STONE_ENDS,
  secondFrom,
  withChanges,
} from './secondFrom.ts';

const ROW = '. . . . . . . .';
const STRIDE = { type: 'stride' };
const threatsIn = (drawing, settings) => [...threatsTo(secondFrom(drawing, settings).state, 'blue')].sort();
const furthest = (drawing, settings) => threatsIn(drawing, settings).at(-1);

/** No art or gift has a perk, but for these changes. */
function withPlainArts(changes = {}, gifts = []) {
  const arts = Object.fromEntries(ARTS.map((art) => [art, { perks: [], ...changes[art] }]));
  withChanges({ arts, forays: { gifts: { warrior: [gifts], thief: [] } } });
}

test('an unused Horde is counted on, and so is the one that the next age brings', () => {
  withPlainArts();
  const horde = (decree, settings) =>
    furthest(`w ${ROW}`, { red: { faction: 'barbarians', decree }, ...settings });
  expect([horde(undefined), horde('spent'), horde('spent', { round: STONE_ENDS })]).toEqual([
    'd1',
    'c1',
    'c1',
  ]);
  expect(horde('spent', { round: STONE_ENDS, starter: 'red' })).toBe('d1');
});

test('an unused Levy threatens from each city, with the furthest-reaching recruit', () => {
  withPlainArts();
  const levy = (decree) => threatsIn(`cap ${ROW}`, { red: { faction: 'romans', decree } });
  expect([levy(undefined).at(-1), levy('spent')]).toEqual(['e1', []]);
});

test('an art that lengthens a move is counted on once it can be learned, by the Oracle too', () => {
  withPlainArts({ roads: { age: 2, perks: [STRIDE] } });
  const reach = (round, red) => furthest(`w ${ROW}`, { round, red });
  expect([reach(1), reach(STONE_ENDS + 1), reach(1, { faction: 'greeks' })]).toEqual(['c1', 'd1', 'd1']);
  expect(reach(1, { faction: 'greeks', decree: 'spent' })).toBe('c1');
});

test('so is a gift that waits', () => {
  withPlainArts({}, [{ technique: 'bash', perk: STRIDE }]);
  const [without, waiting] = [0, 1].map((level) => threatsIn(`h ${ROW}`, { red: { level } }).length);
  expect(waiting).toBe(without + 1);
});

test('a wild is a wall, unless it may be slain or is to move first', () => {
  withPlainArts();
  withChanges({ wilds: { kinds: { dragon: { moves: 1 } } } });
  expect(threatsIn('a+a dragon . . .')).not.toContain('e1');
  expect(threatsIn('a+a dragon:1 . . .')).toContain('e1');
  const leaving = ['. . a dragon . . .', '~ ~ ~ ~ . ~ ~', '~ ~ ~ ~ ~ . ~', '~ ~ ~ ~ ~ ~ Cap'].join('\n');
  const red = { glory: 1 };
  expect(threatsIn(leaving, { red })).not.toContain('g1');
  expect(threatsIn(leaving, { red, starter: 'red' })).toContain('g1');
});

test('a wild threatens around its next step, and around itself in case that is blocked', () => {
  withChanges({ wilds: { kinds: { skeleton: { moves: 2 } } } });
  expect(threatsIn('Cap . . . . raider . .')).toEqual(['c1', 'd1', 'e1', 'f1', 'g1']);
});

/** What each threat that is not likely would take. */
function longShotsIn(drawing, settings) {
  const { state } = secondFrom(drawing, settings);
  const likely = likelyThreatsTo(state, 'blue');
  const rest = [...threatsTo(state, 'blue')].filter((at) => !likely.has(at));
  return Object.fromEntries(rest.map((at) => [at, longShotAt(state, 'blue', at)]));
}

test('what takes a decree, a new art or a barred step is told from what is likely', () => {
  withPlainArts({ roads: { age: 2, perks: [STRIDE] } });
  const round = STONE_ENDS + 1;
  const horde = { faction: 'barbarians' };
  expect(longShotsIn(`w ${ROW}`, { red: horde })).toEqual({ d1: 'decree' });
  expect(longShotsIn(`w ${ROW}`, { round })).toEqual({ d1: 'art' });
  expect(longShotsIn(`w ${ROW}`, { round, red: horde })).toEqual({ d1: 'decree', e1: 'both' });
  expect(longShotsIn(`w ${ROW}`, { round, red: { arts: ['roads'] } })).toEqual({});
  withChanges({ wilds: { kinds: { skeleton: { moves: 2 } } } });
  expect(longShotsIn('Cap . . . . raider . .')).toEqual({ f1: 'barred', g1: 'barred' });
});

test('a guard that a wild may kill first bars nothing', () => {
  withPlainArts();
  const drawing = 'w W:1 . \n raider ~ ~';
  expect(threatsIn(drawing)).not.toContain('c1');
  expect(threatsIn(drawing, { starter: 'red' })).toContain('c1');
});

test('a Catapult threatens only what it can hit from where it stands', () => {
  withChanges({ units: { catapult: { range: 3 } } });
  const { state } = secondFrom('catapult . . . . \n . . . . . \n . . . . . \n . . . . .');
  const zone = strikeZone(state, state.units.r1);
  expect(['d1', 'd3', 'd4', 'e1'].map((at) => zone.has(at))).toEqual([true, true, false, false]);
});

function warnings(drawing, { blue = 0, red = 0, ...settings }) {
  const view = secondFrom(drawing, {
    blue: { glory: blue },
    red: { glory: red, heroReturns: 99 },
    ...settings,
  }).view('blue');
  return perilsOf(view, 'blue').map((peril) => describePeril(peril, view, 'blue', 'blue'));
}

const { decisiveLead: LEAD, list } = SECOND.ages;
const [BRONZE_PRIZE, IRON_PRIZE] = [BRONZE_ENDS, IRON_ENDS].map((round) => prizeOf({ rules: 2, round }));

test('the lead that wins early is warned of in its round, and in no other', () => {
  expect(warnings('K', { round: BRONZE_ENDS, red: LEAD })).toEqual([
    `Red may win before your next turn: Red’s lead could reach ${LEAD}, and ${LEAD} wins when the Bronze Age ends.`,
  ]);
  expect(warnings('K', { round: BRONZE_ENDS, red: LEAD - 1 })).toEqual([]);
  for (const round of [STONE_ENDS, BRONZE_ENDS - 1, BRONZE_ENDS + 1])
    expect(warnings('K', { round, red: 500 })).toEqual([]);
  expect(warnings('K', { round: BRONZE_ENDS - 1, red: LEAD, starter: 'red' })[0]).toContain(
    'when your next turn ends',
  );
});

test('a trial counts for the enemy if it can still be theirs, and for the side if it cannot', () => {
  const at = (red, blue) =>
    warnings('n+w . n+W', { round: BRONZE_ENDS, red, ...onTrial('highlands', { age: 2, blue, red: 5 }) });
  expect(at(LEAD - BRONZE_PRIZE, 4)[0]).toContain(`could reach ${LEAD},`);
  expect(at(LEAD + BRONZE_PRIZE - 1, 6)).toEqual([]);
  expect(at(LEAD + BRONZE_PRIZE, 6)[0]).toContain(`could reach ${LEAD},`);
});

test('whoever plays last is warned just when ending the turn would lose', () => {
  const settings = { round: IRON_ENDS, starter: 'red', blue: 10, red: 10 + IRON_PRIZE - 1 };
  const trial = onTrial('highlands', { age: 3, blue: 5, red: 5 });
  expect(warnings('n+W', { ...settings, ...trial })).toEqual([]);
  const standing = { blue: { b1: { type: 'march', to: 'b1' } } };
  expect(warnings('n+W .', { ...settings, ...trial, standing })).toHaveLength(1);
  expect(warnings('n W', { ...settings, ...trial })[0]).toContain(
    'Red may win when this turn ends: the match ends',
  );
});

test('the Dragon is glory for the enemy, and so is a hero whom it may burn or who is in a lair', () => {
  const last = { round: IRON_ENDS, blue: 1 };
  expect([warnings('w dragon:1', last), warnings(`w ${ROW} dragon:1`, last)]).toEqual([
    [expect.any(String)],
    [],
  ]);
  const second = { ...last, starter: 'red' };
  expect([warnings('H:1 dragon', second), warnings('H dragon', second)]).toEqual([[expect.any(String)], []]);
  const match = secondFrom('H ogre', { ...second, blue: { glory: 1 } });
  match.fight('a1', 'b1', ...rollOf(6));
  expect(perilsOf(match.state, 'blue')).toMatchObject([{ most: SECOND.glory.fallenHero * list[2].worth }]);
});

test('under fog, a win that needs enemies who are out of sight is told as remote', () => {
  expect(warnings(`W ${ROW}`, { round: IRON_ENDS, blue: 1, fog: true })).toEqual([
    'Red could win before your next turn only if the fog hides a strong blow.',
  ]);
});

/** A narrow, cluttered field late in an age, on which red has something to spring. */
function randomAmbush(dice, round) {
  const tiles = Array.from({ length: 24 }, () => oneOf(dice, ['.', '.', '.', 'n', 'f', '~']));
  const free = [...tiles.keys()];
  const allies = [0, 1].map(() => oneOf(dice, ['w', 'a', 'rider', 'catapult', 'hoplite', 'k']));
  const wild = oneOf(dice, ['raider:15', 'dragon:40']);
  for (const thing of ['h', ...allies, 'cap', 'Cap', wild, 'gremlin:1', 'W:5', 'W', 'A:20+A:5', 'H:25', 'K'])
    tiles[free.splice(dice.between(0, free.length - 1), 1)[0]] = thing;
  const red = {
    hero: oneOf(dice, HERO_KINDS),
    faction: oneOf(dice, ALL_FACTIONS),
    level: dice.between(0, 3),
    gold: 200,
  };
  const trial = { kind: oneOf(dice, TRIALS), blue: oneOf(dice, [1, 3, 30]), red: 0 };
  const drawing = `${tiles.slice(0, 12).join(' ')}\n${tiles.slice(12).join(' ')}`;
  return positionFrom(drawing, { rules: 2, round, red, trials: { 1: [trial], 2: [trial], 3: [trial] } });
}

/** A turn of random orders, with all preparations first and blows whenever it can. Gives the last position and each blow. */
function randomTurn(start, dice) {
  const struck = [];
  let state = start;
  while (state.active === start.active && !state.outcome) {
    const legal = legalOrders(state).filter(({ type }) => type !== 'disband');
    const ofTypes = (...types) => legal.filter(({ type }) => types.includes(type));
    const wanted = [
      ofTypes('learn', 'decree', 'grow'),
      ofTypes('act', 'skill', 'fight', 'spend'),
      ofTypes('move', 'recruit'),
      legal,
    ];
    const played = playOrder(
      state,
      oneOf(
        dice,
        wanted.find((orders) => orders.length > 0 && (orders === legal || dice.chance(0.9))),
      ),
      dice,
    );
    struck.push(...played.events.flatMap((event) => (event.type === 'struck' ? [event.target.at] : [])));
    ({ state } = played);
  }
  return { state, struck };
}

const FIELDS = Number(process.env.ADVICE_FIELDS ?? 30);

test('no turn of real orders strikes a tile that is shown safe, and most that are hatched are struck', () => {
  let [hatched, reached] = [0, 0];
  for (let seed = 0; seed < FIELDS; seed++) {
    const dice = new FairDice(`ambush ${seed}`);
    const field = randomAmbush(dice, oneOf(dice, [1, STONE_ENDS, BRONZE_ENDS - 1, BRONZE_ENDS + 1]));
    const state = { ...field, starter: oneOf(dice, ['blue', 'red']) };
    const threats = threatsTo(state, 'blue');
    const ended = playOrder(state, { type: 'endTurn' }, dice);
    const mauled = ended.events.flatMap(({ type, unit }) => (type === 'mauled' ? [unit.at] : []));
    const struck = new Set([
      ...mauled,
      ...Array.from({ length: 12 }, () => randomTurn(ended.state, dice).struck).flat(),
    ]);
    expect(
      [...struck].filter((at) => !threats.has(at)),
      `seed ${seed}`,
    ).toEqual([]);
    expect([...likelyThreatsTo(state, 'blue')].filter((at) => !threats.has(at))).toEqual([]);
    hatched += new Set(unitsOf(state, 'blue').flatMap(({ at }) => (threats.has(at) ? [at] : []))).size;
    reached += struck.size;
  }
  expect(reached / hatched).toBeGreaterThan(0.6);
});

test('no last turn of real orders ends worse than the warning allows for', () => {
  for (let seed = 0; seed < FIELDS; seed++) {
    const dice = new FairDice(`last turn ${seed}`);
    const state = randomAmbush(dice, IRON_ENDS);
    const { most, least } = worstOutlook(state, 'blue');
    const start = playOrder(state, { type: 'endTurn' }, dice).state;
    const ends = Array.from({ length: 8 }, () => randomTurn(start, dice).state.sides);
    expect(Math.max(...ends.map(({ red }) => red.glory)), `seed ${seed}`).toBeLessThanOrEqual(most);
    expect(Math.min(...ends.map(({ blue }) => blue.glory)), `seed ${seed}`).toBeGreaterThanOrEqual(least);
  }
});
