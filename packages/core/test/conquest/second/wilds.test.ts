import { expect, test } from 'vitest';
import { lossesOf } from '../../../src/games/conquest/chronicle/index.ts';
import { incomeOf } from '../../../src/games/conquest/economy/index.ts';
import { armorCover } from '../../../src/realm/stats.ts';
import { BRONZE_ENDS, holding, SECOND, STONE_ENDS, secondFrom, withChanges } from './secondFrom.ts';

const { kinds, plunder, hoard } = SECOND.wilds;
const { skeleton: raider, dragon } = kinds;
const wildsIn = ({ state }) =>
  Object.entries(state.wilds ?? {}).map(([at, { kind, to }]) => `${kind} ${at} to ${to}`);
const withMoves = (moves) => withChanges({ wilds: { kinds: { skeleton: { moves }, dragon: { moves } } } });

test('when an age begins, each open lair sends a raider towards the nearest city, and shows its next step', () => {
  withMoves(2);
  const sealed = { monster: { kind: 'ogre', name: 'Mog', hp: 9 }, opens: STONE_ENDS + 2 };
  const match = secondFrom('Cap . . . . skeleton . . . . . cap .', {
    round: STONE_ENDS - 1,
    lairs: { j1: sealed },
  });
  match.endRound();
  expect(wildsIn(match)).toEqual([]);
  expect(match.endRound()).toContain('A Skeleton raider sets out from the lair at f1.');
  expect([wildsIn(match), match.state.lairs.f1.monster.kind]).toEqual([['skeleton e1 to c1'], 'skeleton']);
});

test('a raider takes that step after both sides, and stops beside the city', () => {
  withMoves(2);
  const match = secondFrom('Cap . . . raider');
  match.endTurn();
  expect(wildsIn(match)).toEqual(['skeleton e1 to c1']);
  expect(match.endTurn()[0]).toBe('The Skeleton raider moves from e1 to c1.');
  match.endRound();
  expect(wildsIn(match)).toEqual(['skeleton b1 to b1']);
});

test.each([
  ['blue', 'b1'],
  ['red', 'd1'],
])('between two cities it goes for the leader’s: %s', (leader, to) => {
  expect(secondFrom('Cap . raider . cap', { [leader]: { glory: 1 } }).state.wilds.c1.to).toBe(to);
});

test('a unit on its next step holds it back', () => {
  withMoves(2);
  const match = secondFrom('Cap W . . raider');
  match.move('b1', 'c1');
  match.endRound();
  expect([wildsIn(match), match.wounds('c1')]).toEqual([['skeleton e1 to c1'], [0]]);
});

test('it strikes the weakest unit beside it, of either side, through armor and cover', () => {
  const match = secondFrom('W raider w:50', { red: holding({ type: 'cover', factor: 0.5 }), starter: 'red' });
  match.endTurn();
  expect(match.wounds('a1')).toEqual([0]);
  expect(match.unit('c1').hp).toBeCloseTo(50 - raider.attack * 0.5 * armorCover(SECOND.units.warrior.armor));
});

test('with nobody to strike it plunders a city beside it, of no more than there is', () => {
  const told = (gold, drawing = 'Cap raider') =>
    secondFrom(drawing, { blue: { gold }, starter: 'red' }).endTurn()[0];
  expect(told(99)).toBe(`The Skeleton raider takes ${plunder} gold from Capital.`);
  expect([told(1), told(0)]).toEqual([
    'The Skeleton raider takes 1 gold from Capital.',
    'The Skeleton raider finds no gold in Capital.',
  ]);
  expect(told(99, 'Cap+W raider')).toContain('hits Blue’s Warrior');
});

test('a wild has its tile to itself, and what it stands on yields nothing', () => {
  const match = secondFrom('Cap+A farm+raider . Shrine+raider');
  expect([match.move('a1', 'b1'), match.move('a1', 'c1')]).toEqual(['wildInTheWay', 'tooFar']);
  expect(incomeOf(match.state, 'blue')).toMatchObject({ gold: { land: 0 }, glory: { shrines: 0 } });
});

test('the last blow on a raider earns glory at the age’s worth', () => {
  const match = secondFrom(`A . raider:${SECOND.units.archer.attack + 1} W`, { round: STONE_ENDS + 1 });
  expect(match.act('a1', 'c1').at(-1)).toContain('(1 left)');
  expect(match.act('d1', 'c1').slice(1)).toEqual([
    'Blue slays the Skeleton raider.',
    `Blue gains ${raider.glory * SECOND.ages.list[1].worth} glory for the raider.`,
  ]);
  expect(wildsIn(match)).toEqual([]);
});

test('a hero that a wild kills gives the enemy glory, and is among the losses of whoever played last', () => {
  const match = secondFrom('H:1 raider k:99', { starter: 'red', active: 'red' });
  match.endTurn();
  match.act('a1', 'b1');
  match.endRound();
  expect(match.side('red').glory).toBe(SECOND.glory.fallenHero);
  expect(lossesOf(match.chronicle, 'blue')).toMatchObject([{ type: 'killed', unit: { kind: 'hero' } }]);
});

const around = (centre, top = 'Cap . . . .') =>
  `${top} \n . . . . . \n . . ${centre} . . \n . . . . . \n . . . . cap`;
const lastAgeOf = (drawing) => {
  const match = secondFrom(drawing, { round: BRONZE_ENDS });
  expect(match.endRound()).toContain('The Dragon wakes at c3.');
  return match;
};

test('the Dragon wakes at the centre in the last age, and devours a monster that is still there', () => {
  const earlier = secondFrom(around('ogre'), { round: STONE_ENDS });
  earlier.endRound();
  expect(wildsIn(earlier)).toEqual([]);
  const match = lastAgeOf(around('ogre'));
  expect([wildsIn(match), match.state.lairs]).toEqual([['dragon c3 to c3'], {}]);
});

test('it throws whoever stands there back towards their own capital', () => {
  const match = lastAgeOf(around('Shrine+W+H+k'));
  expect(['c3', 'b2', 'd4'].map(match.kinds)).toEqual([[], ['warrior', 'hero'], ['worker']]);
});

test('and past the enemy, if they hold every tile beside it', () => {
  const match = lastAgeOf('Cap . . . . \n . w w w . \n . w W w . \n . w w w . \n . . . . cap');
  const { at } = Object.values(match.state.units).find(({ side }) => side === 'blue');
  expect([at === 'c3', match.kinds(at)]).toEqual([false, ['warrior']]);
});

test('it goes for the nearest city of the side behind, however near the leader’s is', () => {
  withMoves(1);
  expect(secondFrom('Cap . . . dragon . cap', { red: { glory: 1 } }).state.wilds.e1.to).toBe('d1');
});

test('its fire strikes every unit around it and burns the improvements there', () => {
  const match = secondFrom('farm+A farm+A+k:99 dragon farm+a:99 .', { starter: 'red' });
  expect(match.endTurn()[0]).toBe('The Dragon burns all around c1.');
  expect([match.wounds('a1')[0], match.wounds('b1')[0], 99 - match.unit('d1').hp]).toEqual([
    0,
    dragon.attack,
    dragon.attack,
  ]);
  expect(match.state.improved).toEqual({ a1: true });
});

test('its hoard is shared by damage as that is dealt, with a prize for the last blow', () => {
  withChanges({ wilds: { hoard: 30, kinds: { dragon: { hp: 45 } } } });
  const match = secondFrom('A+A . dragon w', { round: BRONZE_ENDS + 1 });
  for (const unit of ['b1', 'b2']) match.play({ type: 'act', unit, at: 'c1' });
  expect(match.side('blue').renown).toEqual({ dragon: 20 });
  match.endTurn();
  expect(match.act('d1', 'c1')).toContain('Red slays the Dragon.');
  expect(match.side('red').renown).toEqual({ dragon: 10 + dragon.glory });
});

test('what rounding leaves of the hoard goes to the slayer', () => {
  withChanges({ wilds: { hoard: 10, kinds: { dragon: { hp: 35 } } } });
  const match = secondFrom('A . dragon w', { round: BRONZE_ENDS + 1 });
  match.act('a1', 'c1');
  match.endTurn();
  match.act('d1', 'c1');
  // By damage the shares are 4.3 and 5.7.
  expect([match.side('blue').glory, match.side('red').glory]).toEqual([4, 6 + dragon.glory]);
});

test('whoever slays it alone has all of the hoard, in however many fractions', () => {
  const match = secondFrom(`${Array(60).fill('farm+A').join('+')} dragon`, {
    blue: holding({ type: 'force', factor: 1.1 }),
  });
  for (const unit of match.state.stacks.a1)
    if (match.state.wilds.b1) match.play({ type: 'act', unit, at: 'b1' });
  expect(match.side('blue').glory).toBe(hoard + dragon.glory);
});
