import { expect, test } from 'vitest';
import { history } from '../../../src/games/conquest/chronicle/index.ts';
import { rollOf, SECOND, secondFrom } from './secondFrom.ts';

const gift = SECOND.forays.gifts.warrior[0][0].technique;
const trials = { 1: ['slaughter', 'hunt', 'learning', 'muster'].map((kind) => ({ kind, blue: 0, red: 0 })) };
const json = (value) => JSON.parse(JSON.stringify(value));

test.each([
  ['an art', 'greeks', '.', (match) => match.learn('medicine')],
  ['a gift', 'greeks', '.', (match) => match.play({ type: 'grow', gift })],
  ['an Oracle', 'greeks', '.', (match) => match.decree({ art: 'medicine' })],
  ['a Sacrifice', 'aztecs', 'W', (match) => match.decree({ unit: 'b1' })],
  ['a Harvest', 'sumerians', 'Cap+farm', (match) => match.decree()],
  ['a Horde', 'barbarians', '.', (match) => match.decree()],
  ['a Levy', 'romans', '.', (match) => match.decree()],
  ['a recruit', 'romans', 'Cap', (match) => match.recruit('a1', 'legionary')],
  ['a Legionary’s work', 'romans', 'Legion', (match) => match.toil('a1')],
  ['a pillage', 'barbarians', 'farm+Reaver city', (match) => match.toil('a1')],
  ['a Catapult’s shot', 'aztecs', 'Catapult w:1+h:1', (match) => match.act('a1', 'b1')],
  ['a Jaguar’s kill', 'aztecs', 'Jaguar:1 raider:1', (match) => match.act('a1', 'b1')],
  ['a skill at the Dragon', 'aztecs', 'H dragon', (match) => match.skill('a1', 'b1')],
])('undo takes back %s, and history leaves out just that', (_, faction, drawing, give) => {
  const match = secondFrom(`${drawing} . K`, { trials, blue: { faction, gold: 200, level: 1 } });
  match.act(Object.values(match.state.units).at(-1).at);
  const [before, told] = [json(match.view('blue')), history(match.chronicle)];
  expect(give(match)).toBeInstanceOf(Array);
  match.undo();
  expect([json(match.view('blue')), history(match.chronicle)]).toEqual([before, told]);
});

test('history leaves out a die and a withdrawal that were taken back', () => {
  const match = secondFrom('H ogre');
  match.fight('a1', 'b1', ...rollOf(6));
  match.play({ type: 'endRound' }, ...rollOf(6));
  const told = history(match.chronicle);
  match.play({ type: 'withdraw' });
  match.undo();
  match.spend(6, 'attack');
  match.undo();
  expect([history(match.chronicle), match.state.foray.fight.round]).toEqual([told, 2]);
});

test('under fog, a raider’s death that is taken back takes nothing else with it', () => {
  const match = secondFrom('W raider:1 . . . . K . w', { fog: true });
  match.act('g1');
  match.act('a1', 'b1');
  expect(match.seen('red')).toEqual(['wildSlain']);
  match.undo();
  expect(history(match.seenBy('red')).map(({ event }) => event.type)).toEqual(['improved']);
});

test('a turn has no more standing orders than undos, since they too can be given without end', () => {
  const match = secondFrom('W');
  const answers = Array.from({ length: SECOND.undosPerTurn + 1 }, () => match.play({ type: 'proceed' }));
  expect(answers.indexOf('assignedEnough')).toBe(SECOND.undosPerTurn);
  match.endTurn();
  expect(match.play({ type: 'proceed' })).toEqual([]);
});
