import { expect, test } from 'vitest';
import { keyMoments, lastTurnOf, TUNING } from '../../src/games/conquest/index.ts';
import { conquestFrom } from './conquestFrom.ts';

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
      blue: { glory: 0, income: TUNING.gold.capital, army: 0 },
      red: { glory: TUNING.glory.fallenHero, income: TUNING.gold.capital + TUNING.gold.city, army: 1 },
    },
  });
  const foggy = conquestFrom('W', { fog: true });
  foggy.endRound();
  expect(foggy.view('blue').tallies).toBeUndefined();
});
