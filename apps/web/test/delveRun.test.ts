import { FairDice } from '@lairlands/core';
import { delveRulesOf, narratorOf, startRun } from '@lairlands/core/delve';
import { describe, expect, test } from 'vitest';
import { RunChronicle } from '../src/modes/delve/bar/RunChronicle.ts';
import { epitaphOf } from '../src/modes/delve/end/epitaphOf.ts';
import { placesOf, waysBeyond, waysOf } from '../src/modes/delve/map/placesOf.ts';

const { run: START } = startRun(
  delveRulesOf({}),
  { depth: 2 },
  { hero: 'warrior', name: 'Ada' },
  new FairDice('1a'.repeat(32), []),
);

describe('the map', () => {
  const row = (...doors) => doors.map((each) => ({ kind: 'camp', foes: [], doors: each }));
  const map = [row([0, 1], [1], [1, 2]), row([0], [1], [2]), row([0], [0], [0]), row([])];
  const visits = [{ kind: 'camp', lane: 0, foes: [], lost: 0, rounds: 0 }];
  const run = { ...START, map, visits };
  const standings = (of) => placesOf(of).map(({ standing }) => standing);

  test('opens the doors of the last room, and closes all that they do not lead to', () => {
    expect(standings(run)).toEqual([
      ...['here', 'closed', 'closed'],
      ...['open', 'open', 'closed'],
      ...['ahead', 'ahead', 'closed'],
      'ahead',
    ]);
  });

  test('has no open door from inside a room', () => {
    const inside = { ...run, stage: { type: 'camp', offers: [], picks: 1 } };
    expect(standings(inside).slice(3, 6)).toEqual(['ahead', 'ahead', 'closed']);
  });

  test('lights only the ways that lead on from a room', () => {
    const places = placesOf(run);
    const lit = waysBeyond(waysOf(run, places), places[4]);
    expect(lit.map(({ from, to }) => `${from.id} > ${to.id}`)).toEqual(['1 1 > 2 1', '2 1 > 3 0']);
  });
});

describe('the chronicle', () => {
  const began = (name) => ({ type: 'fightBegan', foes: [{ kind: 'ogre', name }] });
  const fell = () => ({ type: 'fell', who: 0 });
  const texts = (lines) => lines.map((line) => line?.text);

  test('tells an event once, as it grows and as a replay shrinks it', () => {
    const events = [began('Grum'), fell(), began('Thokk'), fell()];
    const chronicle = new RunChronicle(START, true);
    const [first] = chronicle.linesOf(events.slice(0, 2));
    chronicle.linesOf(events.slice(0, 1));
    const lines = chronicle.linesOf(events);
    expect(lines[0]).toBe(first);
    expect(texts(lines)).toEqual(events.map(narratorOf(START, true)));
  });

  test('names the right monster after events were taken back', () => {
    const start = began('Grum');
    const chronicle = new RunChronicle(START, true);
    chronicle.linesOf([start, { type: 'summoned', who: 0, hp: 1, kind: 'gremlin', name: 'Nib' }]);
    expect(texts(chronicle.linesOf([start, fell()])).at(-1)).toBe('Grum falls.');
  });
});

test('an epitaph names what dealt the last wound', () => {
  const foes = [
    { kind: 'gremlin', name: 'Nib', hp: 5 },
    { kind: 'ogre', name: 'Grum', hp: 20 },
  ];
  const run = { ...START, result: 'lost', stage: { type: 'fight', fight: { round: 3, foes } } };
  const hurt = (who, by) => ({ type: 'hurt', who, by });
  expect(epitaphOf(run, [hurt('hero', 0), hurt('hero', 1), hurt(1, 'barbed')], true)).toBe(
    'You fell to Grum the Ogre in round 3, still 25 HP short of winning the fight.',
  );
  expect(epitaphOf(run, [hurt('hero', 'poisoned')], false)).toMatch(/^Ada fell to poison/);
});
