import { expect, test } from 'vitest';
import { describeArt, describePerk, priceOfArt } from '../../../src/games/conquest/arts/index.ts';
import { incomeOf, priceOf } from '../../../src/games/conquest/economy/index.ts';
import { ARTS } from '../../../src/games/conquest/index.ts';
import { conquestFrom } from '../conquestFrom.ts';
import { blowIn, holding, IRON_ENDS, SECOND, secondFrom } from './secondFrom.ts';

const { arts } = SECOND;
const ofAge = (age) => ARTS.filter((art) => arts[art].age === age);
const [[EARLY, OTHER], [LATER]] = [ofAge(1), ofAge(2)];
const RICH = { gold: 500 };

test('an art costs its price, and a side learns one a turn and none twice', () => {
  const match = secondFrom('Cap', { blue: RICH });
  expect(match.learn(EARLY)).toEqual([`Blue learns ${arts[EARLY].title}.`]);
  expect([match.side('blue').gold, match.learn(OTHER)]).toEqual([500 - arts[EARLY].cost, 'studiedEnough']);
  match.endRound();
  expect([match.learn(EARLY), match.learn(OTHER)]).toEqual(['artKnown', [expect.any(String)]]);
});

test('an art needs its age and its gold, and one of an earlier age stays open', () => {
  expect(secondFrom('Cap', { blue: RICH }).learn(LATER)).toBe('artTooSoon');
  expect(secondFrom('Cap', { blue: { gold: arts[EARLY].cost - 1 } }).learn(EARLY)).toBe('notEnoughGold');
  expect(secondFrom('Cap', { blue: RICH, round: IRON_ENDS }).learn(EARLY)).toHaveLength(1);
});

test('the side behind in glory pays less for an art that the leader has', () => {
  const price = (glory, known) => {
    const match = secondFrom('Cap', { blue: { ...RICH, glory: 5 }, red: { glory, arts: [known] } });
    const shown = priceOfArt(match.state, 'blue', EARLY);
    match.learn(EARLY);
    expect(500 - match.side('blue').gold).toBe(shown);
    return shown;
  };
  const { cost } = arts[EARLY];
  expect(price(6, EARLY)).toBe(Math.round(cost * (1 - SECOND.catchUp)));
  expect([price(5, EARLY), price(6, OTHER)]).toEqual([cost, cost]);
});

test.each(ARTS)('%s unlocks a unit or changes a rule, and says so', (art) => {
  expect(describeArt({ rules: 2 }, art)).toMatch(/^[A-Z].+\.$/);
  expect(describeArt({ rules: 2 }, art)).not.toMatch(/undefined|NaN| 0%/);
});

test.each([
  ['any blow', {}, 'W k:99', undefined],
  ['an arm’s blows', { of: ['bow'] }, 'A k:99', 'W k:99'],
  ['a flanking blow', { when: 'flanking' }, 'W k:99 W', 'W k:99 K'],
  ['a blow at a wild', { when: 'wilds' }, 'W dragon', 'W k:99'],
  ['a blow from beside the hero', { when: 'led' }, 'W+H k:99', 'W k:99 H'],
])('a perk of force multiplies %s', (_, limits, where, whereNot) => {
  const blue = holding({ type: 'force', factor: 2, ...limits });
  expect(blowIn(where, { blue }) / blowIn(where)).toBeCloseTo(2);
  if (whereNot) expect(blowIn(whereNot, { blue })).toBe(blowIn(whereNot));
});

test.each([
  ['anywhere', {}, 'W w', undefined],
  ['in a forest', { on: 'forest' }, 'W f+w', 'f+W w'],
  ['in the side’s own city', { on: 'city' }, 'W city+w', 'W City+w'],
  ['in a city, but not from a Catapult', { on: 'city' }, 'A city+w', 'Catapult city+w'],
  ['of one arm', { of: ['hero'] }, 'W h', 'W w'],
])('a perk of cover softens blows %s', (_, limits, where, whereNot) => {
  const red = holding({ type: 'cover', factor: 0.5, ...limits });
  expect(blowIn(where, { red }) / blowIn(where)).toBeCloseTo(0.5);
  if (whereNot) expect(blowIn(whereNot, { red })).toBe(blowIn(whereNot));
});

test('a stride from one’s own half depends on where the move begins', () => {
  const blue = holding({ type: 'stride', on: 'ownHalf' });
  const match = secondFrom('W . . . \n . . . . \n . . . . \n . . . W', { blue });
  expect([match.move('d4', 'b4'), match.move('a1', 'c3')]).toEqual([
    'tooFar',
    ['Blue’s Warrior moves from a1 to c3.'],
  ]);
  expect(match.unit('c3')).toMatchObject({ id: 'b1', hp: SECOND.units.warrior.hp });
});

test('a unit that strides further keeps its arrows and its wounds', () => {
  const match = secondFrom('A:7 . . . .', { blue: holding({ type: 'stride' }) });
  match.act('a1', 'b1');
  match.endRound();
  const { arrows } = match.unit('a1');
  match.move('a1', 'd1');
  expect(match.unit('d1')).toMatchObject({ hp: 7, arrows });
});

test('with trails, a forest does not end a move', () => {
  const reach = (blue) => secondFrom('A f f .', { blue }).reach('a1');
  expect([reach({}), reach(holding({ type: 'trails' }))]).toEqual([['b1'], ['b1', 'c1']]);
});

test('a perk of rest adds to what resting regains', () => {
  const match = secondFrom('W:1', { blue: holding({ type: 'rest', amount: 7 }) });
  match.endTurn();
  expect(match.unit('a1').hp).toBe(1 + SECOND.units.warrior.rest + 7);
});

test('a perk of yield adds to each improved tile of its terrain, or to each city', () => {
  const blue = holding(
    { type: 'yield', source: 'forest', gold: 3 },
    { type: 'yield', source: 'city', gold: 5 },
  );
  const [plain, learned] = [{}, blue].map(
    (side) => incomeOf(secondFrom('f+farm Cap farm f City', { blue: side }).state, 'blue').gold,
  );
  expect(['land', 'capital', 'cities'].map((part) => learned[part] - plain[part])).toEqual([3, 5, 5]);
});

test('thrift makes soldiers cheaper, and not civilians', () => {
  const { state } = secondFrom('Cap', { blue: holding({ type: 'thrift', share: 0.5 }) });
  const { warrior, worker } = SECOND.units;
  expect(priceOf(state, 'blue', 'warrior')).toBe(Math.round(warrior.cost / 2));
  expect(priceOf(state, 'blue', 'worker')).toBe(worker.cost);
});

test('readiness shortens the wait for the hero’s map skill', () => {
  const match = secondFrom('H w', { blue: holding({ type: 'readiness', rounds: 1 }) });
  match.skill('a1', 'b1');
  expect(match.side('blue').skillReady).toBe(1 + SECOND.skillWait - 1);
});

test.each([
  [{ type: 'force', factor: 1.25, of: ['foot', 'spear'] }, 'Your swordsmen and spearmen deal 25% more.'],
  [
    { type: 'force', factor: 1.5, when: 'wilds', of: ['hero'] },
    'Your hero deals 50% more to raiders and the Dragon.',
  ],
  [{ type: 'cover', factor: 0.6, on: 'city' }, 'Your units take 40% less in your cities.'],
  [{ type: 'stride', on: 'ownHalf' }, 'Your units move one step further from your half of the map.'],
  [{ type: 'yield', source: 'forest', gold: 1 }, 'Each lumber camp gives 1 more gold.'],
])('a perk’s text is made from its data (%#)', (perk, text) => expect(describePerk(perk)).toBe(text));

test('the first edition has none of it', () => {
  const match = conquestFrom('Cap+W', { blue: RICH });
  const orders = [
    { type: 'learn', art: EARLY },
    { type: 'decree' },
    { type: 'proceed' },
    { type: 'recruit', at: 'a1', kind: 'rider' },
  ];
  expect(new Set(orders.map((order) => match.play(order)))).toEqual(new Set(['notInRules']));
});
