import { actionsOf, foreseeTake, heroAt, legalTakes, takersOf } from '@lairlands/core/duel/pool';
import { describe, expect, test } from 'vitest';
import { duel, plainly } from '../gallery/fixtures/matches.ts';
import { PlayedTable } from '../gallery/fixtures/PlayedTable.ts';
import { POOL_RULES, poolDuelOf } from '../gallery/fixtures/poolDuels.ts';
import { localRecords } from '../src/api/matchRecords.ts';
import { MatchSession } from '../src/match/session/MatchSession.ts';
import { DUEL_UI } from '../src/modes/duel/duelUi.ts';
import { draftIn } from '../src/modes/duel/pool/draftIn.ts';
import { forecastOf, gistOfTake, hindranceOf, threatOf } from '../src/modes/duel/pool/forecast.ts';
import { pressCard, withCard, withDie } from '../src/modes/duel/pool/holding.ts';
import { poolOrders } from '../src/modes/duel/pool/poolOrders.ts';
import { promptOf } from '../src/modes/duel/pool/promptOf.ts';
import { chosenByClock, recapOf } from '../src/modes/duel/pool/recap.ts';
import { actOf } from '../src/modes/duel/pool/takeCues.ts';
import { takesIn } from '../src/modes/duel/pool/takesIn.ts';
import { TestHost } from './fixtures.ts';

const card = (faces, effects, more = {}) => ({ title: 'Card', faces, effects, ...more });
const strike = (base, more = {}) => ({ type: 'strike', base, ...more });
const HERO = {
  hp: 300,
  attack: card([3, 4, 5, 6], [strike(0, { per: 'die', rate: 10 })]),
  guard: card([1, 2, 3, 4, 5, 6], [{ type: 'guard', base: 20 }]),
  skill: card([6], [strike(100), { type: 'afflict', condition: 'stunned', base: 1, on: 'self' }]),
};
/** Numbers of its own, so that no change of balance alters a test. */
const RULES = {
  ...POOL_RULES,
  heroes: { warrior: HERO, sorceress: HERO },
  techniques: {
    invert: card(
      [1],
      [
        { type: 'raise', pips: -1 },
        { type: 'bank', face: 6 },
      ],
      { swift: true },
    ),
  },
};

function gist(setup, seat, die, action) {
  const position = poolDuelOf(setup);
  const step = forecastOf(RULES, position, seat, { die, action });
  return (
    step && gistOfTake(RULES, position, seat, step).map(({ amount, word }) => [amount, word].join(' ').trim())
  );
}

describe('a card’s forecast', () => {
  test.each([
    ['what Guard stops', { red: { guard: 15 } }, 0, 5, 'attack', ['35 damage', '15 stopped']],
    [
      'the Guard that it raises, though fire uses it up',
      { blue: { burning: 50 } },
      0,
      1,
      'guard',
      ['20 Guard', '−30 HP'],
    ],
    ['a kill', { red: { hp: 30 } }, 0, 5, 'attack', ['30 damage', 'wins bout']],
    [
      'its taker’s own fall',
      { blue: { hp: 4, poisoned: 9 } },
      0,
      1,
      'guard',
      ['loses bout', '20 Guard', '−4 HP'],
    ],
    [
      'the end of the last pool',
      { pool: RULES.lastPool, dice: [3] },
      0,
      3,
      'attack',
      ['30 damage', 'wins bout'],
    ],
    ['a condition on its taker', {}, 0, 6, 'skill', ['100 damage', 'self: Stunned']],
    [
      'changed dice, a banked one and another take',
      { blue: { techniques: ['invert'] }, dice: [1, 4, 6] },
      0,
      1,
      'invert',
      ['3·5 left', '+6 next pool', 'again'],
    ],
    ['the rival’s blow, by the conditions on both', { blue: { open: 1 } }, 1, 4, 'attack', ['60 damage']],
    [
      'any die for a Stunned rival, whose reach is not known yet',
      { red: { stunned: 1 } },
      1,
      6,
      'attack',
      ['60 damage'],
    ],
    [
      'nothing beyond the reach of a Stunned hero on turn',
      { blue: { stunned: 1 } },
      0,
      6,
      'attack',
      undefined,
    ],
    [
      'nothing for a card that is used',
      { red: { spent: [{ die: 6, action: 'skill' }] } },
      1,
      6,
      'skill',
      undefined,
    ],
  ])('tells %s', (_, setup, seat, die, action, points) => {
    expect(gist(setup, seat, die, action)).toEqual(points);
  });

  test('gives the most damage that a waiting hero could do with each die', () => {
    const threats = (setup) => [2, 3, 6].map((die) => threatOf(RULES, poolDuelOf(setup), 1, die)?.damage);
    expect(threats({})).toEqual([undefined, 30, 100]);
    expect(threats({ blue: { guard: 40 } })).toEqual([undefined, 30, 100]);
    expect(threats({ red: { spent: [{ die: 6, action: 'skill' }] } })).toEqual([undefined, 30, 60]);
  });

  test('marks the dice with which a waiting hero would slay', () => {
    const position = poolDuelOf({ blue: { hp: 30, guard: 10 } });
    expect([3, 4].map((die) => threatOf(RULES, position, 1, die).lethal)).toEqual([false, true]);
  });

  test('says why no die will do', () => {
    const hindrances = (setup) => {
      const position = poolDuelOf(setup);
      return actionsOf(RULES, heroAt(position, 0)).map((action) => hindranceOf(position, 0, action));
    };
    expect(hindrances({ dice: [1, 4] })).toEqual([undefined, undefined, 'No 6']);
    expect(hindrances({ blue: { stunned: 1, spent: [{ die: 6, action: 'skill' }] } })).toEqual([
      'Stunned',
      undefined,
      'Used',
    ]);
  });
});

test('the order of the takes is the one that the rules then follow', () => {
  let position = poolDuelOf({ active: 1, dice: [1, 2, 2, 5, 6] });
  const shown = takersOf(position);
  const takers = [];
  while (position.dice.length > 0) {
    takers.push(position.active);
    position = foreseeTake(RULES, position, { die: position.dice[0], action: 'guard' }).duel;
  }
  expect(shown).toEqual(takers);
});

describe('a press on a card', () => {
  const position = poolDuelOf({ dice: [1, 4, 6, 6] });
  const [attack, guard, skill] = ['attack', 'guard', 'skill'].map((action) => ({ seat: 0, action }));
  const press = (held, pressed, how = {}) =>
    pressCard(RULES, position, held, pressed, { taker: 0, pointed: false, hasty: false, ...how });

  test('first shows the take, and then makes it', () => {
    const first = press({ die: 1 }, attack);
    expect(first).toEqual({ held: { die: 1, card: attack } });
    expect(press(first.held, attack).take).toEqual({ die: 4, action: 'attack' });
  });

  test('makes it at once where pointing has shown it', () => {
    expect(press({ die: 1 }, attack, { pointed: true }).take).toEqual({ die: 4, action: 'attack' });
  });

  test.each([
    ['a finger that bounces', { die: 1, card: attack }, attack, { hasty: true }],
    ['a finger that lands on the next card', { die: 1, card: attack }, guard, {}],
    ['the rival’s card', { die: 1, card: { ...attack, seat: 1 } }, { ...attack, seat: 1 }, { pointed: true }],
    ['a viewer who is not on turn', { die: 1, card: attack }, attack, { taker: undefined, pointed: true }],
    ['a card with no die in hand', {}, skill, { pointed: true }],
  ])('spends nothing for %s', (_, held, pressed, how) => {
    expect(press(held, pressed, how).take).toBeUndefined();
  });

  test('picks up the only face that fits, but never in place of another', () => {
    expect(withCard(RULES, position, {}, skill)).toEqual({ card: skill, die: 2 });
    expect(withCard(RULES, position, {}, attack)).toEqual({ card: attack });
    expect(withCard(RULES, position, { die: 0 }, skill)).toEqual({ card: skill });
    expect(withDie(RULES, position, { card: skill, die: 2 }, 0)).toEqual({ die: 0 });
  });
});

function watching(played, viewer) {
  const host = new TestHost();
  const session = new MatchSession(new PlayedTable(played, viewer, {}), DUEL_UI, localRecords(), host);
  const shown = () => session.playback.store.getState();
  /** What is on screen, frame by frame, until the present is. */
  const film = (describeFrame) => {
    const frames = [describeFrame(shown())];
    while (host.tick()) frames.push(describeFrame(shown()));
    return frames;
  };
  return { session, shown, film, state: () => shown().viewerState };
}

const lastEvent = ({ viewerState, coming }) => (coming ? 'winding up' : viewerState.chronicle.at(-1).type);
const ATTACK = { type: 'take', die: 6, action: 'attack' };

describe('on screen', () => {
  test('an own take shows before it is sent, as the server then tells it, and is not played twice', async () => {
    const played = duel().rigged(poolDuelOf());
    const { session, state, film } = watching(played, 0);
    const given = poolOrders(session).give(ATTACK);
    const predicted = state();
    expect(played.match.game.dice).toContain(6);
    expect(predicted.view.place).toBeUndefined();
    expect(await given).toBe(true);
    expect(predicted.view.game).toEqual(played.match.game);
    expect(predicted.chronicle).toEqual(state().chronicle);
    expect(film(lastEvent)).toEqual(['hurt', 'hurt']);
  });

  test('a second order for the same turn is not sent', async () => {
    const played = duel().rigged(poolDuelOf());
    const { give } = poolOrders(watching(played, 0).session);
    expect(await Promise.all([give(ATTACK), give({ ...ATTACK, die: 5 })])).toEqual([true, false]);
    expect(played.match.game.dice).toEqual([1, 2, 3, 4, 5]);
  });

  test('the rival’s take is wound up for, and the reply need not wait for its end', () => {
    const played = duel().rigged(poolDuelOf());
    const { film } = watching(played, 1);
    played.order(ATTACK);
    const frames = film(({ coming, viewerState: { view } }) => [
      coming?.die,
      view.game.dice.length,
      !!view.place,
    ]);
    expect(frames.slice(0, 2)).toEqual([
      [6, 6, false],
      [undefined, 5, true],
    ]);
  });

  test('a kill and the score have their moments before the next draft', () => {
    const played = duel().rigged(poolDuelOf({ red: { hp: 1 } }));
    const { film } = watching(played, 1);
    played.order(ATTACK);
    const frames = film((shown) => {
      const { game, place } = shown.viewerState.view;
      return [lastEvent(shown), heroAt(game, 0).bouts, heroAt(game, 1).hp, !!place];
    });
    expect(frames).toEqual([
      ['winding up', 0, 1, false],
      ['fell', 0, 0, false],
      ['boutEnded', 1, 0, false],
      ['draftBegan', 1, 300, true],
    ]);
  });

  test('the result waits for the last blow', () => {
    const played = duel().rigged(poolDuelOf({ blue: { bouts: POOL_RULES.boutsToWin - 1 }, red: { hp: 1 } }));
    const { film } = watching(played, 'spectator');
    played.order(ATTACK);
    expect(film(({ viewerState }) => viewerState.view.outcome?.winner)).toEqual([
      undefined,
      undefined,
      undefined,
      0,
    ]);
  });

  test('both drafted cards stay in their places for a moment before the pool rolls', () => {
    const played = duel();
    const { offer } = played.match.game;
    played.order({ type: 'draft', technique: offer[1] });
    const { state, film } = watching(played, 0);
    played.order({ type: 'draft', technique: offer[0] });
    const { owners, ...laid } = draftIn(state());
    expect(laid).toMatchObject({ offer, picker: undefined });
    expect(offer.slice(0, 3).map((technique) => owners.get(technique))).toEqual([1, 0, undefined]);
    expect(film(({ viewerState }) => viewerState.view.game.pool)).toEqual([0, 1]);
  });

  test('a take that the clock made is wound up for, and is named even after the reply', () => {
    const played = duel().rigged(poolDuelOf());
    const { state, film } = watching(played, 0);
    played.timeOut();
    expect(film(lastEvent)[0]).toBe('winding up');
    expect(promptOf(state(), {}).text).toBe('You run out of time. You take a 6 for Attack.');
    played.order(plainly(played.match.game));
    film(lastEvent);
    expect(chosenByClock(state())).toBe('A 6 went to Attack.');
  });
});

test('a recap passes over what a take cost, and tells its blows as one and the condition that they leave', () => {
  const hit = (hp) => ({ type: 'hurt', who: 0, by: 1, lost: 20, blocked: 0, hp, guard: 0 });
  const [told] = takesIn([
    { type: 'taken', who: 1, die: 5, action: 'attack' },
    { ...hit(285), who: 1, by: 'price' },
    hit(280),
    hit(260),
    { type: 'afflicted', who: 0, condition: 'open', amount: 2, total: 2 },
  ]);
  expect(recapOf({ viewer: 0, view: { game: poolDuelOf() } }, told)).toBe(
    'Red takes a 5 for Attack. Red hits you for 40 (260 left). You are Open for 2 takes.',
  );
});

test('a striker closes in before the rival falls, and cheers only afterwards', () => {
  const before = poolDuelOf({ red: { hp: 1 } });
  const { duel: after, events } = foreseeTake(RULES, before, legalTakes(RULES, before)[0]);
  const [told] = takesIn(events);
  const acts = (cue) => [0, 1].map((seat) => actOf(after, seat, cue, 0));
  expect([{ ...told, coming: true }, { ...told, coming: false }, undefined].map(acts)).toEqual([
    ['windUp', 'wait'],
    ['strike', 'fall'],
    ['cheer', 'fall'],
  ]);
});
