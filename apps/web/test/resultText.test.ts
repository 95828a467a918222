import { FairDice, RULESETS } from '@lairlands/core';
import { roomsPerFloor, startRun, summaryOf } from '@lairlands/core/delve';
import { expect, test } from 'vitest';
import { resultText } from '../src/modes/delve/daily/resultText.ts';

const rules = RULESETS.delve.at(-1);
const { hp } = rules.fight.heroes.thief;
const FLOOR = roomsPerFloor(rules);
const { run: start } = startRun(
  rules,
  { depth: 2 },
  { hero: 'thief', name: 'Vale' },
  new FairDice('0'.repeat(64), []),
);

const room = (lost, more = {}) => ({ kind: 'fight', lane: 0, foes: ['ogre'], lost, rounds: 3, ...more });
const linesOf = (run) =>
  resultText({ ...start, ...run }, { day: '2026-06-20' }, 'http://lan/daily').split('\n');

test('a result has a line for each floor, and a mark for what each room cost', () => {
  const visits = [...Array(FLOOR).fill(room(0)), room(hp / 10), room(hp / 2), room(hp)];
  const stage = { type: 'fight', fight: { foes: [{ hp: 10, maxHP: 10 }] } };
  const run = { visits, stage, result: 'lost' };
  expect(linesOf(run)).toEqual([
    'Lairlands daily Delve, 2026-06-20',
    `Thief · ${summaryOf({ ...start, ...run }).score} points`,
    '🟩'.repeat(FLOOR),
    '🔶🔴💀',
    'http://lan/daily',
  ]);
});

test('runs through other rooms, lanes and monsters read the same', () => {
  const through = (...visits) => linesOf({ visits, result: 'fled' });
  expect(through(room(0, { kind: 'camp', lane: 2, foes: [] }), room(hp / 2, { foes: ['spider'] }))).toEqual(
    through(room(0), room(hp / 2)),
  );
});

test('a win and a hint are told', () => {
  const visits = Array(FLOOR * rules.floors.length).fill(room(0));
  const [, facts, ...rest] = linesOf({ visits, result: 'won', hinted: true });
  expect(facts).toMatch(/points · won 👑 · with hints$/);
  expect(rest.slice(0, -1)).toEqual(rules.floors.map(() => '🟩'.repeat(FLOOR)));
});
