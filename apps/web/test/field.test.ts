import { gameOf } from '@lairlands/core';
import { rulesOf } from '@lairlands/core/conquest';
import { plansOf } from '@lairlands/core/conquest/advice';
import { intentsOfLair, legalOrders } from '@lairlands/core/conquest/orders';
import { unitsAt } from '@lairlands/core/conquest/units';
import { wildsOf } from '@lairlands/core/conquest/wilds';
import { intentOf } from '@lairlands/core/fight';
import { describe, expect, test } from 'vitest';
import { BRONZE_AGE, bronzeAge, endOfAge, IRON_AGE, ironAge } from '../gallery/fixtures/ages.ts';
import { inForay, sealedLair, skirmish, stateOf } from '../gallery/fixtures/field.ts';
import { chronicleOf } from '../src/modes/conquest/chronicleOf.ts';
import { describeTile } from '../src/modes/conquest/map/describeTile.ts';
import { beatsOf } from '../src/modes/conquest/map/motion/beats.ts';
import { gestureOf, originOf } from '../src/modes/conquest/map/motion/gestures.ts';
import { stanceOf } from '../src/modes/conquest/map/pieces/stanceOf.ts';
import { missedBy } from '../src/modes/conquest/missedBy.ts';
import { previewOf } from '../src/modes/conquest/panels/previewOf.ts';
import { conquestAt } from './fixtures.ts';
import { openField } from './openField.ts';

const END_TURN = { type: 'endTurn' } as const;

/** What is on screen, frame by frame, until the playback rests. */
function framesOn({ shown, host }) {
  const frames = [shown().viewerState];
  while (host.tick() !== undefined) frames.push(shown().viewerState);
  return frames;
}

function roundEnding(state) {
  const table = conquestAt(state);
  table.order(END_TURN);
  table.rival(END_TURN);
  return table;
}

const timed = (events) =>
  beatsOf(
    events.map((event, serial) => ({ serial, event })),
    [],
    0,
    1,
  );

describe('the end of a round', () => {
  test('shows one wild at a time, takes no orders meanwhile, and leaves the map as the rules do', () => {
    const units = [...IRON_AGE.blue.units, ['worker', 'f5', 0.01], ['worker', 'f5']] as const;
    const frames = framesOn(
      roundEnding(stateOf(ironAge({ blue: { ...IRON_AGE.blue, units }, improved: ['f7'] }))),
    );
    const [dragon, raider, present] = frames;
    const stirred = ({ chronicle }) => [...new Set(chronicle.flatMap((event) => event.wild?.kind ?? []))];
    expect(frames.map(stirred)).toEqual([['dragon'], ['dragon', 'gremlin'], ['dragon', 'gremlin']]);
    expect(frames.map(({ view }) => view.place !== undefined)).toEqual([false, false, true]);
    expect(unitsAt(dragon.view.game, 'f5')).toHaveLength(1);
    for (const part of ['units', 'stacks', 'improved'])
      expect(raider.view.game[part]).toEqual(present.view.game[part]);
  });

  test.each([
    ['wilds', () => ironAge()],
    ['a new age', () => bronzeAge({ round: endOfAge(2) })],
  ])('with %s costs the next player none of their time', (_, position) => {
    const played = position().order(END_TURN);
    const before = stateOf(played);
    const after = stateOf(played.order(END_TURN));
    const { host } = roundEnding(stateOf(position()));
    let shownFor = 0;
    for (let ms = host.tick(); ms !== undefined; ms = host.tick()) shownFor += ms;
    const { longerBy } = gameOf(played.match).clock;
    expect(shownFor).toBeGreaterThan(0);
    expect(longerBy(after)).toBeGreaterThanOrEqual(shownFor);
    expect(longerBy(before)).toBe(0);
  });

  test('has the steps of duties taken before the first wild stirs', () => {
    const red = [
      ['warrior', 'j2'],
      ['warrior', 'j2'],
      ['worker', 'j10'],
    ] as const;
    const standing = { red: { r2: { type: 'march', to: 'j6' }, r3: { type: 'work' } } };
    const frames = framesOn(roundEnding({ ...openField([], red, { wilds: [['ogre', 'b6']] }), standing }));
    const [stirring, present] = frames.map(({ view }) => view.game);
    expect(frames).toHaveLength(2);
    expect([stirring.units.r1.at, stirring.units.r2.at === 'j2']).toEqual(['j2', false]);
    expect(Object.keys(stirring.improved)).toEqual(Object.keys(present.improved));
    expect(stirring.stacks).toEqual(present.stacks);
  });

  test('brings on the wilds of a new age one by one', () => {
    const frames = framesOn(roundEnding(stateOf(bronzeAge({ round: endOfAge(2), wilds: [] }))));
    expect(frames.map(({ view }) => wildsOf(view.game).length)).toEqual([0, 1, 2, 3, 3]);
    expect(wildsOf(frames[1].view.game)[0]?.kind).toBe('dragon');
  });

  test('is recalled by either side, with nothing that it did itself', () => {
    const played = ironAge();
    const move = (unit, at) =>
      played.order({ type: 'move', unit: unitsAt(stateOf(played), unit)[0]?.id ?? '', at });
    const recalled = (side) =>
      missedBy(chronicleOf(played.stateFor('spectator').chronicle), side).flatMap((event) =>
        event.type === 'moved' ? event.unit.side : event.type === 'breathed' ? 'fire' : [],
      );
    move('d2', 'e2').order(END_TURN);
    move('f9', 'f10').order(END_TURN);
    move('e2', 'd2');
    expect(recalled('blue')).toEqual(['red', 'fire']);
    played.order(END_TURN);
    expect(recalled('red')).toEqual(['fire', 'blue']);
  });
});

describe('motion', () => {
  const wild = (kind, at) => ({ kind, at });
  const victim = { side: 'red', kind: 'archer', at: 'd1' } as const;

  test('a raider walks in from its last tile before it strikes', () => {
    const beats = timed([
      { type: 'wildMoved', wild: wild('ogre', 'b1'), to: 'c1' },
      { type: 'mauled', wild: wild('ogre', 'c1'), unit: victim, amount: 9, hp: 1 },
    ]);
    const strike = gestureOf(wild('ogre', 'c1'), beats);
    expect(originOf(wild('ogre', 'c1'), beats)).toBe('b1');
    expect(strike).toMatchObject({ type: 'strike', towards: 'd1' });
    expect(strike?.wait).toBeGreaterThan(0);
    expect(gestureOf(victim, beats)?.wait).toBeGreaterThan(strike?.wait ?? Infinity);
  });

  test('one boulder hurts a whole stack at once, and a Rider charges', () => {
    const unit = { side: 'blue', kind: 'catapult', at: 'a1' } as const;
    const other = { ...victim, kind: 'worker' } as const;
    const blow = { type: 'struck', unit, target: victim, amount: 9, hp: 1 };
    const beats = timed([blow, { ...blow, target: other, splash: true }]);
    expect(gestureOf(unit, beats)).toMatchObject({ serial: 0, type: 'strike' });
    expect(gestureOf(other, beats)?.wait).toBe(gestureOf(victim, beats)?.wait);
    const rider = { ...unit, kind: 'rider', at: 'c1' } as const;
    expect(gestureOf(rider, timed([{ ...blow, unit: rider }]))?.type).toBe('charge');
  });
});

test('a stack has its hero in front and its civilians behind, unless one is selected', () => {
  const units = (['worker', 'catapult', 'rider', 'settler', 'hero'] as const).map(
    (kind) => [kind, 'e4'] as const,
  );
  const state = stateOf(bronzeAge({ blue: { ...BRONZE_AGE.blue, units } }));
  const stack = unitsAt(state, 'e4');
  const ranks = (selected) => stack.map((unit) => stanceOf(state, unit, selected).rank);
  expect(ranks(undefined)).toEqual([4, 2, 1, 3, 0]);
  expect(ranks(stack[0])).toEqual([0, 3, 2, 4, 1]);
});

test('a tile tells of wilds, seals, walls and trials', () => {
  const state = {
    ...stateOf(sealedLair()),
    wilds: { h8: { kind: 'ogre', hp: 7, to: 'h9', wounds: { blue: 0, red: 0 } } },
  } as const;
  const told = (at) => describeTile(state, at, 'blue');
  expect(told('h8')).toContain('Ogre raider, 7 HP, bound for h9');
  expect(told('h9')).toContain('the Ogre raider’s next step');
  expect(told('g10')).toContain('in the Ogre raider’s reach');
  expect(told('g7')).not.toContain('raider');
  expect(told('f6')).toContain(`sealed until round ${state.lairs.f6?.opens}`);
  expect([told('c3'), told('i9')].map((words) => words.includes('walled'))).toEqual([true, false]);
  expect([told('d4'), told('c4')].map((words) => words.includes('scores for Hold the centre'))).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['a stack', 'd4', 'f3', /Splash: \d+ to the Legionary/],
  ['an Archer', 'h3', 'g4', /against Archer/],
  ['the Dragon', 'e7', 'f6', /Earns \d+ glory/],
])(
  'the preview of a blow at %s tells what sets it apart, and the glory that it then earns',
  (_, from, at, words) => {
    const played = skirmish();
    const state = stateOf(played);
    const [unit] = unitsAt(state, from);
    const plan = unit && plansOf(state, unit, false).get(at);
    if (!plan) throw new Error('The position has no such blow.');
    const details = previewOf(state, at, { type: 'plan', plan }).details.join('\n');
    expect(details).toMatch(words);
    const earned = stateOf(played.order(plan.action)).sides.blue.glory - state.sides.blue.glory;
    expect(Number(details.match(/Earns (\d+)/)?.[1] ?? 0)).toBe(earned);
  },
);

describe('a foray', () => {
  const attackOf = (state) =>
    legalOrders(state).find((order) => order.type === 'spend' && order.action === 'attack');

  test('brings what the lair’s card foretold', () => {
    const played = inForay();
    const { lairs, foray } = stateOf(played);
    const cards = rulesOf(stateOf(played)).forays?.cards;
    const foretold = lairs.d9 && intentsOfLair(stateOf(played), lairs.d9);
    const intent = (fight) => cards && intentOf(cards, fight, fight.foes[0]);
    const second = stateOf(played.order({ type: 'endRound' })).foray;
    expect([intent(foray?.fight), intent(second?.fight)]).toEqual(foretold?.slice(0, 2));
  });

  test('shows its last blow at once, and stays on screen until that has played out', async () => {
    const state = stateOf(inForay(0.01));
    const table = conquestAt(state);
    const result = () => table.shown().viewerState.view.game?.foray?.fight.result;
    void table.orders.give(attackOf(state) ?? END_TURN);
    expect(result()).toBe('won');
    await table.answer();
    expect(result()).toBe('won');
    expect(
      table
        .shown()
        .viewerState.chronicle.filter((event) => event.type === 'diced' && event.blow.type === 'spent'),
    ).toHaveLength(1);
    table.host.runOut();
    expect(table.shown().viewerState.view.game).toMatchObject({ shrines: { d9: 'blue' } });
    expect(result()).toBeUndefined();
  });

  test('winds up for the monster’s reply before the hero is hurt', () => {
    const state = stateOf(inForay());
    const table = conquestAt(state);
    table.order({ type: 'endRound' });
    expect(table.shown().coming).toMatchObject({ type: 'diced', blow: { type: 'acted' } });
    const [windUp, blow, next] = framesOn(table).map(({ view }) => view.game.foray.fight);
    expect(windUp.hero.hp).toBe(state.foray?.fight.hero.hp);
    expect(blow.hero.hp).toBeLessThan(windUp.hero.hp);
    expect([blow.round, next.round]).toEqual([1, 2]);
  });
});
