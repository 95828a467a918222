import { describe, expect, test } from 'vitest';
import { positionFrom } from '../../core/test/conquest/conquestFrom.ts';
import { pauseAfter, think } from '../src/index.ts';
import { botMatch } from './botMatch.ts';

function ordersIn(level, drawing, settings) {
  const orders = think({
    mode: 'conquest',
    level,
    view: positionFrom(drawing, { blue: { gold: 0 }, ...settings }),
    seed: 'seed',
  });
  return orders.map(({ type, at, kind, choice }) => [type, kind ?? at ?? choice].filter(Boolean).join(' '));
}

describe.each(['knight', 'warlord'])('the %s', (level) => {
  test('focuses fire on the enemy that it can kill', () => {
    expect(
      ordersIn(level, '~ a A+A a:30 ~ Cap ~ ~ ~ cap').filter((order) => order.startsWith('act')),
    ).toEqual(['act d1', 'act d1']);
  });

  test('frees its capital before all else', () => {
    expect(ordersIn(level, 'Cap+w:15 W k:5 . . cap', { blue: { gold: 0, siege: 1 } })[0]).toBe('act a1');
  });

  test('steps onto an unguarded shrine', () => {
    expect(ordersIn(level, 'Cap . shrine W . . . . cap')).toContain('move c1');
  });

  test('rests a badly wounded hero rather than fight, and fights with a healthy one', () => {
    expect(ordersIn(level, 'Cap H:20 skeleton . . . cap')).toEqual(['endTurn']);
    expect(ordersIn(level, 'Cap H skeleton . . . cap')).toContain('fight c1');
  });

  test('flees a lair when the next blow could kill', () => {
    const battle = {
      hero: { kind: 'warrior', name: 'Ada', hp: 20 },
      monster: { kind: 'ogre', name: 'Mog', hp: 200 },
      monsterSkills: true,
      lastRound: 3,
      round: 2,
      turnsLeft: 2,
      turnsTaken: 0,
    };
    expect(ordersIn(level, 'Cap H ogre . cap', { fight: { lair: 'c1', hero: 'b1', battle } })).toEqual([
      'battle flee',
    ]);
  });
});

test('over a few matches the Knight uses the whole game, and no order is refused', () => {
  const deeds = new Set();
  for (const seed of [1, 2, 3, 4, 5, 6, 7, 8]) {
    for (const { events } of botMatch(seed, { size: 13 }, ['knight', 'knight'])) {
      for (const event of events)
        deeds.add(event.type === 'recruited' ? event.unit.kind : (event.blow?.result ?? event.type));
    }
  }
  expect([...deeds]).toEqual(
    expect.arrayContaining([
      'founded',
      'improved',
      'warrior',
      'archer',
      'worker',
      'settler',
      'killed',
      'reloaded',
      'rested',
      'heroSkill',
      'won',
      'fled',
      'shrineTaken',
    ]),
  );
});

test('a Warlord finishes a match under fog with no order refused', () => {
  expect([...botMatch(9, { size: 11, fog: true }, ['warlord', 'squire'])].at(-1).match.outcome.winner).toBe(
    0,
  );
});

test.each([false, true])(
  'Knights use what the second edition adds, and no order is refused (fog: %s)',
  (fog) => {
    const wanted = new Set(['learned', 'decreed', 'diced', 'grew', 'hunted', 'wildSlain', 'trialJudged']);
    for (let seed = 1; seed <= 8 && wanted.size > 0; seed++)
      for (const { events } of botMatch(seed, { size: 11, fog, rules: 2 }, ['knight', 'knight']))
        for (const { type } of events) wanted.delete(type);
    expect([...wanted]).toEqual([]);
  },
);

test('a Warlord finishes a match of the second edition under fog with no order refused', () => {
  const steps = [...botMatch(9, { size: 11, fog: true, rules: 2 }, ['warlord', 'squire'])];
  expect(steps.at(-1).match.outcome.reason).toMatch(/glory|capital|roundLimit/);
});

test('every order of a bot that tells of something gives a viewer time to follow it', () => {
  const steps = [...botMatch(10, { size: 11, rules: 2 }, ['knight', 'knight'])];
  const hasty = steps.filter(
    ({ order, match, events }) => order && !match.outcome && pauseAfter(events) === 0,
  );
  expect(hasty.map(({ order }) => order.type).filter((type) => type !== 'disband')).toEqual([]);
});
