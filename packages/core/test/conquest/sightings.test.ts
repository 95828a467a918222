import { expect, test } from 'vitest';
import { lastTurnOf, narrate } from '../../src/games/conquest/chronicle/index.ts';
import { lookOut, withSightings } from '../../src/games/conquest/fog/index.ts';
import { HIT } from '../scriptedDice.ts';
import { conquestFrom } from './conquestFrom.ts';

/** Blue's recap of red's turn. Blue looks after every order, or only before and after the turn, or only after. */
function recap(drawing, orders, looks = 'always') {
  const match = conquestFrom(drawing, { fog: true });
  const lookouts = [];
  const look = () => lookouts.push(lookOut(match.view('blue'), match.seenBy('blue'), lookouts.at(-1)));
  if (looks !== 'after') look();
  for (const [order, ...details] of [['endTurn'], ...orders, ['endTurn']]) {
    expect(match[order](...details)).toBeInstanceOf(Array);
    if (looks === 'always') look();
  }
  look();
  look();
  return lastTurnOf(withSightings(match.seenBy('blue'), lookouts.at(-1).sightings), 'red')
    .slice(1)
    .map((report) => narrate(report, match.view('blue'), 'blue'));
}

test.each(['always', 'beforeAndAfter', 'after'])('an enemy who walks into sight is told of (%s)', (looks) => {
  expect(recap('K . . w', [['move', 'd1', 'c1']], looks)).toEqual(['Red’s Warrior is sighted at c1.']);
  expect(
    recap(
      'W . . . a',
      [
        ['move', 'e1', 'c1'],
        ['act', 'c1', 'a1'],
      ],
      looks,
    ),
  ).toEqual(['Red’s Archer is sighted at c1.', 'Red’s Archer hits your Warrior for 12 (48 left).']);
});

test('so is one who walks out of it, but not where to', () => {
  expect(recap('K . a . .', [['move', 'c1', 'e1']])).toEqual([
    'Red’s Archer, last seen at c1, is out of sight.',
  ]);
});

test('one who joins its like on a tile is told of, and one who stood there is not', () => {
  expect(recap('K . w w', [['move', 'd1', 'c1']])).toEqual(['Red’s Warrior is sighted at c1.']);
  expect(recap('K . w w', [])).toEqual([]);
});

test('what an event tells already, or what was taken back, is not told', () => {
  expect(recap('K . w', [['move', 'c1', 'b1']])).toEqual(['Red’s Warrior moves from c1 to b1.']);
  expect(recap('K . cap', [['recruit', 'c1', 'worker']])).toEqual(['Capital recruits a Worker.']);
  expect(recap('K . s', [['act', 'c1']]).join()).not.toContain('sight');
  expect(
    recap('K gremlin:1 h', [
      ['fight', 'c1', 'b1'],
      ['battle', 'attack', HIT, 40],
    ]).join(),
  ).not.toContain('sight');
  expect(recap('K+W . k w', [['move', 'd1', 'c1'], ['undo']])).toEqual([]);
});

test('what the player’s own move uncovers is not put down to the enemy', () => {
  const match = conquestFrom('K . . . w', { fog: true });
  match.endRound();
  const before = lookOut(match.view('blue'), match.seenBy('blue'));
  match.move('a1', 'c1');
  const after = lookOut(match.view('blue'), match.seenBy('blue'), before);
  match.endRound();
  expect(lookOut(match.view('blue'), match.seenBy('blue'), after).sightings).toEqual([]);
});
