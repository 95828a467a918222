import { expect, test } from 'vitest';
import { threatsTo } from '../../src/games/conquest/advice/index.ts';
import { playOrder } from '../../src/games/conquest/index.ts';
import { unitsOf } from '../../src/games/conquest/units/index.ts';
import { FairDice, NO_DICE, oneOf } from '../../src/index.ts';
import { conquestFrom, positionFrom } from './conquestFrom.ts';
import { randomSkirmish, searchTurn } from './search.ts';

const threatsIn = (drawing, settings) => [...threatsTo(positionFrom(drawing, settings), 'blue')].sort();

test('the enemy threatens what it can strike after one move, and an empty quiver or a civilian nothing', () => {
  expect(threatsIn('w . . . k')).toEqual(['a1', 'b1', 'c1']);
  expect(threatsIn('a f . . . .')).toEqual(['a1', 'b1', 'c1', 'd1']);
  const archer = positionFrom('a .');
  expect(threatsTo({ ...archer, units: { r1: { ...archer.units.r1, arrows: 0 } } }, 'blue').size).toBe(0);
});

test('a Thief goes on from whoever its skill can strike, if the skill is ready by then', () => {
  const furthest = (drawing, skillReady, starter = 'blue') =>
    threatsIn(drawing, { red: { hero: 'thief', skillReady }, starter }).at(-1);
  expect(furthest('h . . . W . . . .', 1)).toBe('h1');
  expect(furthest('h . . . . W . . .', 1)).toBe('e1');
  expect(furthest('h . . . W . . . .', 2)).toBe('e1');
  expect(furthest('h . . . W . . . .', 2, 'red')).toBe('h1');
});

test('a guard bars its tile, unless it can be killed first or is about to leave', () => {
  expect(threatsIn('w+w W .')).not.toContain('c1');
  expect(threatsIn('w+w W:5 .')).toContain('c1');
  expect(threatsIn('w W:5 .')).not.toContain('c1');
  const state = positionFrom('w W .');
  expect(threatsTo(state, 'blue', state.units.b1)).toContain('c1');
});

test('a lair is no wall if their hero can clear it first, or if fog may hide that it is gone', () => {
  expect(threatsIn('a ogre . . .')).not.toContain('e1');
  expect(threatsIn('a+h ogre . . .')).toContain('e1');
  const view = conquestFrom('ogre a . . \n . ~ ~ K \n . ~ ~ ~ \n . ~ ~ ~', { fog: true }).view('blue');
  expect(threatsTo(view, 'blue')).toContain('a4');
});

test('a hero who returns next turn threatens from the capital, under fog too', () => {
  expect(threatsIn('cap . . . .', { red: { heroReturns: 1 } })).toContain('d1');
  expect(threatsIn('cap . . . .', { red: { heroReturns: 2 } })).toEqual([]);
  const view = conquestFrom('cap . . . . . . . w K', { fog: true, red: { heroReturns: 1 } }).view('blue');
  expect([...threatsTo(view, 'blue')]).toEqual(expect.arrayContaining(['d1', 'j1']));
});

test('no series of real orders strikes a tile that is shown safe, and few that are hatched are safe @thorough', () => {
  let [hatched, struck] = [0, 0];
  for (let seed = 0; seed < 24; seed++) {
    const dice = new FairDice(`threats ${seed}`);
    const state = randomSkirmish(dice, { red: { hero: oneOf(dice, ['thief', 'thief', 'sorceress']) } });
    const threats = threatsTo(state, 'blue');
    const reached = searchTurn(playOrder(state, { type: 'endTurn' }, NO_DICE).state).struck;
    expect([...reached].filter((at) => !threats.has(at))).toEqual([]);
    hatched += new Set(unitsOf(state, 'blue').flatMap(({ at }) => (threats.has(at) ? [at] : []))).size;
    struck += reached.size;
  }
  expect(struck / hatched).toBeGreaterThan(0.9);
});
