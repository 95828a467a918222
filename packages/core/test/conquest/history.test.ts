import { expect, test } from 'vitest';
import { keyMoments, lastTurnOf, lossesOf } from '../../src/games/conquest/chronicle/index.ts';
import { conquestFrom, RULES } from './conquestFrom.ts';

function played() {
  const match = conquestFrom('H:1 h . s . k');
  match.act('a1', 'b1');
  match.endTurn();
  match.skill('b1', 'a1');
  match.undo();
  match.act('d1');
  match.act('b1', 'a1');
  match.move('f1', 'e1');
  match.undo();
  match.endTurn();
  return match;
}

test('the last turn leaves out what was taken back', () => {
  expect(lastTurnOf(played().chronicle, 'red').map(({ type }) => type)).toEqual([
    'turnBegan',
    'earned',
    'founded',
    'struck',
    'killed',
    'rewarded',
  ]);
});

test('key moments are the weightiest, in order', () => {
  const types = (most) => keyMoments(played().chronicle, most).map(({ event }) => event.type);
  expect([types(5), types(1)]).toEqual([['founded', 'killed'], ['killed']]);
});

test('each round’s end is tallied, and fog hides the tallies', () => {
  expect(played().view('blue').tallies).toEqual({
    1: {
      blue: { glory: 0, income: RULES.gold.capital, army: 0 },
      red: { glory: RULES.glory.fallenHero, income: RULES.gold.capital + RULES.gold.city, army: 1 },
    },
  });
  const foggy = conquestFrom('W', { fog: true });
  foggy.endRound();
  expect(foggy.view('blue').tallies).toBeUndefined();
});

test('a side’s losses are its dead, its deserters and its places, but not a lair that the enemy cleared', () => {
  const match = conquestFrom('H gremlin:1 . w \n W City+w K:1 w \n h gremlin:1 . .', { blue: { gold: 0 } });
  match.fight('a1', 'b1');
  match.battle('attack', true, 40);
  match.endRound();
  match.move('b1', 'a1');
  match.endTurn();
  match.move('b2', 'b1');
  match.endRound();
  match.act('d2', 'c2');
  match.fight('a3', 'b3');
  match.battle('attack', true, 40);
  match.endTurn();
  expect(lossesOf(match.chronicle, 'blue').map(({ type }) => type)).toEqual(['shrineTaken', 'killed']);
  const broke = conquestFrom('W City+w Cap+w', { blue: { gold: 0 } });
  broke.endRound();
  expect(lossesOf(broke.chronicle, 'blue').map(({ type }) => type)).toEqual(['cityTaken', 'deserted']);
});
