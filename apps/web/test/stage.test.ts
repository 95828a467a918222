import type { MatchEvent } from '@lairlands/core';
import { expect, test, vi } from 'vitest';
import { isPlayable } from '../src/modes/duel/first/isPlayable.ts';
import { actOf } from '../src/modes/shared/battle/acts.ts';
import { soundOfBlow } from '../src/modes/shared/battle/blows.ts';
import { Chooser } from '../src/modes/shared/battle/Chooser.ts';
import type { Who } from '../src/modes/shared/battle/Combatant.ts';
import { effectsOn } from '../src/modes/shared/battle/effectsOn.ts';
import { lastExchange } from '../src/modes/shared/battle/exchange.ts';
import { markOn } from '../src/modes/shared/battle/markOn.ts';
import { hunt, settle } from './fixtures.ts';

const ATTACK = { type: 'attack' } as const;
const ROUND = { type: 'roundBegan', round: 2, turns: 2 } as const;

const wound = <W extends Who>(who: W, amount = 20, hp = 50) =>
  ({ type: 'wounded', who, amount, hp }) as const;
const miss = <W extends Who>(who: W) => ({ type: 'missed', who }) as const;
const skill = <W extends Who>(who: W) => ({ type: 'skillUsed', who, skill: 'Skill' }) as const;
const serials = (chronicle: MatchEvent[], first: Who) =>
  lastExchange(chronicle, first).map(({ serial }) => serial);

test('an exchange is the hero’s last move and the monster’s answer, with both blows of a Frenzy', () => {
  const chronicle = [wound('monster'), miss('hero'), skill('monster'), wound('hero'), miss('monster'), ROUND];
  expect(
    lastExchange(chronicle, 'hero').map(({ serial, mover, bySkill }) => [serial, mover, bySkill]),
  ).toEqual([
    [1, 'hero', false],
    [2, 'monster', true],
    [3, 'monster', true],
    [4, 'monster', true],
    [5, 'monster', true],
  ]);
});

test('a skill keeps its price and its strike, and the attack after it is a new move', () => {
  const smite = [skill('hero'), { type: 'paid', who: 'hero', amount: 15, hp: 85 } as const, wound('monster')];
  expect(serials(smite, 'hero')).toEqual([0, 1, 2]);
  expect(serials([...smite, wound('monster')], 'hero')).toEqual([3]);
});

test('a flight is a move of its own', () => {
  expect(serials([miss('hero'), ROUND, { type: 'battleEnded', result: 'fled' }], 'hero')).toEqual([2]);
});

test('a Duel’s exchange begins with the reader’s move, and no move answers one of another bout', () => {
  const chronicle = [wound(0), wound(1), miss(1)];
  expect(serials(chronicle, 0)).toEqual([1, 2]);
  expect(serials(chronicle, 1)).toEqual([2]);
  const between = [
    { type: 'boutEnded', bout: 1, winner: 0 },
    { type: 'boutBegan', bout: 2, starter: 1 },
  ] as const;
  expect(serials([wound(1), ...between], 0)).toEqual([0, 1, 2]);
  expect(serials([wound(1), ...between, miss(1)], 0)).toEqual([3]);
});

test('an exchange reaches over the table’s events, but not into an earlier fight', () => {
  const offer = { type: 'drawOffered', seat: 1 } as MatchEvent;
  expect(serials([wound(1), offer, miss(1)], 0)).toEqual([0, 2]);
  expect(serials([wound('monster'), { type: 'fightBegan' } as MatchEvent, ROUND], 'hero')).toEqual([2]);
});

test('a miss shows on the one who dodged it, and a wound on the wounded', () => {
  expect([markOn('hero', miss('hero')), markOn('monster', miss('hero'))?.text]).toEqual([
    undefined,
    'Dodged',
  ]);
  expect([markOn(0, wound(0))?.text, markOn(1, wound(0))]).toEqual(['−20', undefined]);
});

test('a wind-up gives nothing away, and a killing blow is felt before the fall', () => {
  const cue = {
    serial: 0,
    blow: wound('monster', 20, 0),
    mover: 'hero',
    bySkill: false,
    coming: true,
  } as const;
  const landed = { ...cue, coming: false };
  expect([actOf({ who: 'hero', hp: 9 }, cue), actOf({ who: 'monster', hp: 20 }, cue)]).toEqual([
    'windUp',
    'wait',
  ]);
  expect([effectsOn('monster', 'warrior', cue), effectsOn('monster', 'sorceress', cue)]).toEqual([
    [],
    ['bolts'],
  ]);
  expect(actOf({ who: 'monster', hp: 0 }, landed)).toBe('flinch');
  expect(actOf({ who: 'monster', hp: 0 }, undefined)).toBe('fall');
});

test('a heavy or killing blow sounds heavier', () => {
  expect([wound(0, 59), wound(0, 60), wound(0, 5, 0)].map(soundOfBlow)).toEqual([
    'hit',
    'heavyHit',
    'heavyHit',
  ]);
});

async function afterOneChoice() {
  const seated = hunt();
  vi.spyOn(seated.table, 'order').mockImplementation(async (order) => seated.order(order));
  const chooser = new Chooser(seated.session);
  chooser.choose(ATTACK, { detail: 1, timeStamp: 1000 });
  await settle();
  expect(seated.shown().playing).toBe(true);
  return { ...seated, chooser };
}

test('a choice during the playback skips it, and counts', async () => {
  const { chooser, table, shown } = await afterOneChoice();
  chooser.choose(ATTACK, { detail: 1, timeStamp: 1300 });
  expect(shown()).toMatchObject({ playing: false, viewerState: table.state });
  await settle();
  expect(table.order).toHaveBeenCalledTimes(2);
});

test('a double tap has one effect even when nothing is playing out', async () => {
  const { chooser, table, session } = await afterOneChoice();
  session.playback.skipAhead();
  chooser.choose(ATTACK, { type: 'touchend', detail: 0, timeStamp: 1150 });
  await settle();
  expect(table.order).toHaveBeenCalledTimes(1);
});

test.each([
  ['a slow double click', { detail: 2, timeStamp: 1400 }],
  ['a double tap that the browser does not count', { detail: 1, timeStamp: 1150 }],
])('%s has one effect', async (_, press) => {
  const { chooser, table, shown } = await afterOneChoice();
  chooser.choose(ATTACK, press);
  await settle();
  expect(shown().playing).toBe(true);
  expect(table.order).toHaveBeenCalledTimes(1);
});

test('a Duel’s cards wait until the screen has reached the bout that they would be played in', () => {
  const present = { place: { turn: 9 }, game: { bout: 2 } } as never;
  expect([1, 2].map((bout) => isPlayable({ bout } as never, present))).toEqual([false, true]);
  expect(isPlayable({ bout: 2 } as never, { game: { bout: 2 } } as never)).toBe(false);
});
