import { advance, DAY, diff, gameOf, openMatch, viewOf } from '@lairlands/core';
import { foreseeTake, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { replayOf } from '@lairlands/core/replay';
import { expect, test } from 'vitest';
import { attackWith, lastStand } from '../src/modes/duel/lesson/positions.ts';
import { exchange } from '../src/modes/duel/lesson/sparring.ts';
import { pastTakesIn } from '../src/modes/duel/review/pastTakesIn.ts';
import { estimateText, summaryOf, titleOf, whyItMattered } from '../src/modes/duel/review/reviewWords.ts';
import { newest } from '../src/settings/newest.ts';

const rules = poolDuelRulesOf(newest('duel'));

/** A Duel's log, with `order` for any order of the seat on turn. Every deadline has passed by the next command. */
function logOf(...commands) {
  const actors = ['ann', 'bob'].map((guest) => ({ guest, name: guest }));
  const { match: opening } = openMatch(
    { ...newest('duel'), options: {}, starter: 0 },
    '0'.repeat(64),
    actors,
  );
  let match = opening;
  const steps = commands.map(([seat, type], index) => {
    const command = {
      pick: () => ({ type, pick: { hero: 'warrior', name: 'Ash' }, nonce: 'a'.repeat(32) }),
      order: () => ({ type, order: gameOf(match).pass(match.game), place: viewOf(match, seat).place }),
    }[type]?.() ?? { type };
    const step = advance(match, actors[seat], command, index * DAY);
    expect(step).toMatchObject({ ok: true });
    const patch = diff(match, step.match);
    match = step.match;
    return { events: step.events, patch };
  });
  return { opening, steps };
}

test('a replay’s takes are found at their moments, with those that the clock made', () => {
  const both = (type) => [0, 1].map((seat) => [seat, type]);
  const log = logOf(
    ...both('pick'),
    ...both('order'),
    [0, 'order'],
    [0, 'offerDraw'],
    [1, 'timeOut'],
    [0, 'order'],
    [0, 'resign'],
  );
  const replay = replayOf(log, 'spectator');
  const takes = pastTakesIn(replay);
  expect(takes.map(({ duel, timedOut }) => [duel.active, timedOut])).toEqual([
    [0, false],
    [1, true],
    [0, false],
  ]);
  for (const { duel, take, moment } of takes)
    expect(foreseeTake(rules, duel, take).duel).toEqual(replay.moments[moment + 1].view.game);
});

function sequelOf(start, ...dice) {
  const sequel = { takes: [], end: start };
  for (const take of dice.map(attackWith)) {
    const { answers, after } = exchange(rules, sequel.end, take);
    sequel.takes.push({ ...take, who: 0 }, ...answers.map((answer) => ({ ...answer, who: 1 })));
    sequel.end = after;
  }
  return sequel;
}

test('a die that was left to the rival is named, with what it decided', () => {
  const { start, die, threat } = lastStand(rules);
  const [played, better] = [sequelOf(start, 5), sequelOf(start, die, 5)];
  const costly = { duel: start, take: attackWith(5), timedOut: true, played, better };
  expect(whyItMattered(costly, undefined)).toBe(
    `It left the ${die} for your ${titleOf(start, 1, { die, action: threat })}. The bout could have been won in this pool.`,
  );
  expect([costly.played, costly.better].map((sequel) => estimateText(sequel, 0))).toEqual([
    'Loses the bout',
    'Wins the bout',
  ]);
  expect(summaryOf({ seat: 0, takes: 1, costly: [costly] }, 'Blue')).toBe(
    'Blue’s costliest take was the 5 for Attack in bout 1, when time ran out.',
  );
});

test('a bout that goes on is never called certain', () => {
  expect(estimateText({ takes: [], end: lastStand(rules).start, chance: 0.9999 }, 0)).toBe(
    'About 99% to win',
  );
});
