import { expect, test } from 'vitest';
import { HERO_KINDS, heroProfile } from '../../src/battle/index.ts';
import { boutChance, duelOdds, fairHandicap, handicapOf } from '../../src/games/duel/index.ts';
import { FairDice, gameOf, openMatch, viewOf } from '../../src/index.ts';
import { HIT, MISS, NO_BLOCK, scriptedDice } from '../scriptedDice.ts';
import { expectShare } from '../shares.ts';

const duel = gameOf({ mode: 'duel' });
const BLOCK = !NO_BLOCK;
const PAIRINGS = HERO_KINDS.flatMap((one, index) => HERO_KINDS.slice(index).map((other) => [one, other]));
const picksOf = (heroes) => heroes.map((hero) => ({ hero, name: hero }));

function duelOf(...heroes) {
  const it = {
    state: duel.start({}, picksOf(heroes), scriptedDice(0)).state,
    play(type, ...script) {
      const played = duel.play(it.state, { type }, scriptedDice(...script));
      if (played.ok) it.state = played.state;
      return played.code ?? played.events.map((event) => event.type);
    },
  };
  return it;
}

test('each has one turn a round whatever their speed, and a surprise attack adds one', () => {
  const it = duelOf('thief', 'warrior');
  expect([it.play('skill', 1, MISS), it.state.active]).toEqual([['skillUsed', 'missed', 'extraTurn'], 0]);
  it.play('attack', MISS);
  expect(it.state.active).toBe(1);
});

test('a blocked smite still costs its HP', () => {
  const it = duelOf('paladin', 'paladin');
  expect(it.play('skill', 40, BLOCK)).toEqual(['skillUsed', 'paid', 'blocked']);
  expect([it.state.heroes[0].hp, it.state.heroes[1].hp]).toEqual([85, 100]);
});

test('the Sorceress heals three times a bout, up to her HP with the handicap', () => {
  const it = duelOf('sorceress', 'thief');
  for (let heal = 0; heal < 3; heal++) {
    it.play('skill', 50);
    expect(it.state.heroes[0].hp).toBe(75 + handicapOf('sorceress', 'thief'));
    it.play('attack', HIT, 20, NO_BLOCK);
  }
  expect([it.play('skill'), duel.legalOrders(it.state)]).toEqual(['noHealsLeft', [{ type: 'attack' }]]);
});

test('a bout starts afresh with its last loser, and two bouts win', () => {
  const it = duelOf('warrior', 'warrior');
  const crush = () => it.play('skill', HIT, 175, NO_BLOCK);
  expect(crush().slice(-2)).toEqual(['boutEnded', 'boutBegan']);
  expect(it.state).toMatchObject({ bout: 2, active: 1, heroes: { 0: { bouts: 1 }, 1: { hp: 125 } } });
  crush();
  expect(duel.outcome(it.state)).toBeUndefined();
  crush();
  expect([duel.outcome(it.state), it.play('attack')]).toEqual([{ winner: 0, reason: 'bouts' }, 'matchOver']);
});

test('a player who loses a bout before their first turn can no longer abort', () => {
  const it = duelOf('warrior', 'warrior');
  const { match } = openMatch({ mode: 'duel', options: {}, listed: true }, '00', [
    { guest: 'ann' },
    { guest: 'bob' },
  ]);
  const mayAbort = () => viewOf({ ...match, game: it.state }, 1).mayCancel;
  expect(mayAbort()).toBe(true);
  it.play('skill', HIT, 175, NO_BLOCK);
  expect(mayAbort()).toBeUndefined();
});

test.each(PAIRINGS)(
  '%s and %s have the solver’s handicap, which makes a bout 48–52%% @thorough',
  (one, other) => {
    expect([handicapOf(one, other), handicapOf(other, one)]).toEqual([
      fairHandicap(one, other),
      fairHandicap(other, one),
    ]);
    const { heroes } = duelOf(one, other).state;
    expect(Math.abs(boutChance(heroes[0], heroes[1]) - 0.5)).toBeLessThanOrEqual(0.02);
  },
);

test('with no handicap the Warrior beats the Sorceress about 85% of the time', () => {
  const [warrior, sorceress] = ['warrior', 'sorceress'].map((kind) => ({
    kind,
    maxHP: heroProfile(kind).hitPoints,
  }));
  expect(Math.abs(boutChance(warrior, sorceress) - 0.85)).toBeLessThan(0.01);
});

test.each(PAIRINGS)(
  'seeded Duels of %s and %s, played by the advice, end as the odds say @thorough',
  (...heroes) => {
    const dice = new FairDice(heroes.join());
    const opening = duelOf(...heroes).state;
    const results = Array.from({ length: 1500 }, () => {
      let state = opening;
      while (state.winner === undefined) ({ state } = duel.play(state, { type: duelOdds(state).best }, dice));
      return state.winner === 0;
    });
    expectShare(results, duelOdds(opening).chance);
  },
);
