import { expect, test } from 'vitest';
import { sightOf } from '../../src/games/conquest/fog/index.ts';
import { MISS, NO_SKILL } from '../scriptedDice.ts';
import { conquestFrom } from './conquestFrom.ts';

const foggy = (drawing, settings) => conquestFrom(drawing, { fog: true, ...settings });
const enemiesSeen = (match) => Object.values(match.view('blue').units).filter(({ side }) => side === 'red');

test.each([
  ['K', 'warrior', 3],
  ['City', 'warrior', 3],
  ['Shrine', 'warrior', 3],
  ['H', 'warrior', 3],
  ['H', 'thief', 4],
])('%s of a %s’s side sees %i tiles of a row', (thing, hero, tiles) => {
  expect(sightOf(foggy(`${thing} ^ f . . .`, { blue: { hero } }).state, 'blue').size).toBe(tiles);
});

test('capitals, lair sites and glory are known; far units and enemy gold are not', () => {
  const view = foggy('W . w w ogre cap', { red: { gold: 77, glory: 5 } }).view('blue');
  expect([Object.keys(view.stacks), Object.keys(view.lairs), Object.keys(view.cities)]).toEqual([
    ['a1', 'c1'],
    ['e1'],
    ['f1'],
  ]);
  expect(view.sides.red).toMatchObject({ gold: 0, glory: 5 });
});

test('a tile out of sight stays as it was last seen, until it is seen again', () => {
  const match = foggy('. . A . k');
  match.move('c1', 'a1');
  match.endTurn();
  match.act('e1');
  expect([match.seen('blue'), match.view('blue').improved]).toEqual([[], {}]);
  match.endTurn();
  match.move('a1', 'c1');
  match.endRound();
  match.move('c1', 'a1');
  expect([match.view('blue').improved, enemiesSeen(match)]).toEqual([{ e1: true }, []]);
});

test('an enemy’s id counts sightings, not its side’s recruits', () => {
  const match = foggy('W . . a .', { active: 'red', red: { unitsRaised: 40 } });
  match.move('d1', 'c1');
  expect([match.seen('blue'), enemiesSeen(match)[0].id]).toEqual([[], 'r1']);
  match.endRound();
  match.move('c1', 'b1');
  expect([match.seen('blue'), enemiesSeen(match)[0].id]).toEqual([['moved'], 'r1']);
});

test('a side sees its last lookout fall and its city taken', () => {
  const match = foggy('K:1 w . . . City+w', { active: 'red' });
  match.act('b1', 'a1');
  expect(match.seen('blue')).toEqual(['struck', 'killed']);
  match.endRound();
  expect([match.seen('blue'), match.view('blue').cities.f1.owner, enemiesSeen(match)]).toEqual([
    ['turnBegan', 'cityTaken'],
    'red',
    [],
  ]);
});

test.each([
  ['W gremlin h', true],
  ['W . . gremlin h', false],
])('the lair fight in %s is watched: %s', (drawing, watched) => {
  const match = foggy(drawing, { active: 'red' });
  match.fight(match.state.units.r1.at, Object.keys(match.state.lairs)[0]);
  match.battle('attack', MISS, NO_SKILL, MISS);
  expect([match.view('blue').fight !== undefined, match.seen('blue').length > 0]).toEqual([watched, watched]);
});

test('a refusal does not tell what the fog hides', () => {
  expect(foggy('W . . w').move('a1', 'd1')).toBe('tooFar');
});

test('an undo is seen only by those who saw the order', () => {
  const match = foggy('W . k . k', { active: 'red' });
  const undoSeen = (at) => match.act(at) && match.undo() && match.seen('blue');
  expect([undoSeen('c1'), undoSeen('e1')]).toEqual([['undone'], []]);
});

test('nor is the undoing of a move that only showed as an arrival', () => {
  const match = foggy('W k . a', { active: 'red' });
  match.move('d1', 'c1');
  match.undo();
  expect([match.seen('blue'), enemiesSeen(match).map(({ kind }) => kind)]).toEqual([[], ['worker']]);
});
