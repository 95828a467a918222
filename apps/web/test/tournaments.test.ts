import { leave } from '@lairlands/core/tournament';
import { expect, test } from 'vitest';
import { played, troubled, viewOf } from '../gallery/fixtures/tournaments.ts';
import { describeLength } from '../src/pages/tournaments/length.ts';
import { ownStateOf } from '../src/pages/tournaments/ownState.ts';
import { branchesOf, pageAt, pagesFor, ROOM } from '../src/pages/tournaments/projector/slides.ts';
import { describeBoard, isLive, ordinal, pointsText } from '../src/pages/tournaments/words.ts';

const stateOf = (play, entrant) => ownStateOf(viewOf(play, { entrant }));
const toldOf = (view) => view.boards.flat().map((board) => describeBoard(view, board));

test('a player is told of their match, their bye, the wait and the end', () => {
  const start = played('knockout', 6, 0);
  expect(stateOf(start, 3)).toMatchObject({
    headline: 'Your match is ready',
    detail: 'Quarter-finals, against Ingrid.',
  });
  expect(stateOf(start, 0)).toMatchObject({ headline: 'You have a bye', may: 'withdraw' });
  expect(stateOf(start, 0).detail).toContain('Waiting for 2 matches to end');
  const later = played('knockout', 6, 1);
  expect(stateOf(later, 3).headline).toBe('Waiting for 1 match to end');
  expect(stateOf(later, 4)).toEqual({
    headline: 'You are out',
    detail: expect.stringContaining('Bartholomew beat Ingrid'),
  });
  expect(stateOf(played('knockout', 6, 2), 2).detail).toContain('again after your draw');
  expect(stateOf(leave(start, 3, 'removed'), 3).headline).toBe('The organiser removed you');
  expect(stateOf(played('knockout', 5), 1).headline).toBe('You are the champion');
  expect(stateOf(played('knockout', 5), 0).headline).toBe('You finished 3rd');
  expect(stateOf(start, undefined)).toBeUndefined();
});

test('one who missed a match may come back, except to a knockout', () => {
  const absent = (play) => stateOf(play, Number(Object.keys(play.left)[0]));
  expect(absent(played('swiss', 8, 3)).may).toBe('comeBack');
  expect(absent(played('knockout', 8, 4)).may).toBeUndefined();
});

test('boards tell of byes, replays, forfeits and corrections', () => {
  expect(toldOf(viewOf(played('knockout', 5)))).toEqual([
    'Ada has a bye.',
    'Bartholomew beat Ingrid.',
    'Rex has a bye.',
    'Wren has a bye.',
    'Bartholomew beat Ada after a draw.',
    'Rex wins, as Wren forfeited.',
    'Rex beat Bartholomew.',
  ]);
  expect(toldOf(viewOf(troubled(played('swiss', 9, 5))))).toEqual(
    expect.arrayContaining(['Ingrid beat Ada. The organiser set this result.', 'Rex and Kofi drew.']),
  );
});

test('a projector’s pages show every live board of a knockout once', () => {
  for (const players of [3, 9, 17, 33, 64]) {
    for (const matches of [0, 20, 45, 62, 70]) {
      const view = viewOf(played('knockout', players, matches));
      const branches = branchesOf(view);
      const shown = branches.flatMap(({ round, from, boards }) => {
        const halved = 2 ** (view.round - 1 - round);
        return view.boards[view.round - 1].slice(from / halved, (from + boards) / halved);
      });
      expect(shown.filter(isLive)).toEqual(view.boards.flat().filter(isLive));
      expect(Math.max(...branches.map(({ boards }) => boards))).toBeLessThanOrEqual(ROOM.bracketBoards);
    }
  }
});

test('a projector’s pages show every row once, and none is empty', () => {
  for (let count = 1; count <= 64; count++) {
    const rows = [...Array(count).keys()];
    const pages = Array.from({ length: pagesFor(count, ROOM.rows) }, (_, turn) => {
      const { from, to } = pageAt(turn, count, ROOM.rows);
      return rows.slice(from, to);
    });
    expect(pages.flat()).toEqual(rows);
    expect(pages.every(({ length }) => length > 0 && length <= ROOM.rows)).toBe(true);
  }
});

test('numbers are written as people say them', () => {
  expect([0, 0.5, 2, 3.75].map(pointsText)).toEqual(['0', '½', '2', '3¾']);
  expect([1, 2, 3, 11, 22].map(ordinal)).toEqual(['1st', '2nd', '3rd', '11th', '22nd']);
  expect(describeLength('duel', 20, 3)).toBe('30 minutes');
  expect(describeLength('conquest', 120, 4)).toBe('2½ hours');
  expect(describeLength('conquest', 86_400, 3)).toBe('8 weeks');
});
