import { FairDice, gameOf } from '@lairlands/core';
import { stage } from '@lairlands/core/conquest';
import { withHero } from '@lairlands/core/duel/pool';
import { describe, expect, test } from 'vitest';
import { favouredBy, labelOf, outlookOf, percentsOf, wordReason } from '../src/index.ts';

const players = [{ name: 'Ada' }, { name: 'Rex' }];
const picks = players.map(({ name }) => ({ hero: 'warrior', faction: 'romans', name }));

function begun(mode, rules, options = {}) {
  return gameOf({ mode, rules }).start(options, picks, new FairDice('chances'), 0).state;
}

function told(mode, game) {
  const { chance, reasons } = outlookOf({ mode, rules: game.rules ?? 1, game });
  return { chance, reasons, lines: reasons.map((reason) => wordReason(reason, { mode, players })) };
}

test('there is no chance before the start, or without a model', () => {
  expect(outlookOf({ mode: 'duel', rules: 2 })).toBeUndefined();
  expect(outlookOf({ mode: 'duel', rules: 1, game: begun('duel', 1) })).toBeUndefined();
  expect(outlookOf({ mode: 'conquest', rules: 99, game: {} })).toBeUndefined();
});

test.each([
  ['duel', 2, { winner: 0, reason: 'resigned' }, 1],
  ['duel', 2, { winner: 1, reason: 'outOfTime' }, 0],
  ['duel', 2, { reason: 'drawAgreed' }, 0.5],
  ['delve', 1, { reason: 'abandoned' }, 0],
])('a %s that is over has its result: %i %j', (mode, rules, outcome, chance) => {
  const game = begun(mode, rules, { depth: 2 });
  expect(outlookOf({ mode, rules, game, outcome })).toEqual({ chance, reasons: [] });
});

test('the two percents add up, read the same from either side, and only a certainty reads 100', () => {
  expect([0.505, 0.999, 1].map(percentsOf)).toEqual([
    [51, 49],
    [99, 1],
    [100, 0],
  ]);
  const chances = Array.from({ length: 1001 }, (_, index) => index / 1000);
  expect(chances.filter((chance) => percentsOf(chance)[1] !== percentsOf(1 - chance)[0])).toEqual([]);
});

describe('a Conquest', () => {
  const side = (seat, capital, { hero = capital, units = [], ...more } = {}) => ({
    pick: picks[seat],
    cities: [capital],
    gold: 0,
    ...more,
    units: [['hero', hero], ...units],
  });
  const staged = ({ blue, red, ...rest }) =>
    stage({
      rules: 2,
      terrain: Array(13).fill('.'.repeat(13)),
      round: 9,
      blue: side(0, 'c3', blue),
      red: side(1, 'k11', red),
      ...rest,
    });
  const conquest = (staging) => told('conquest', staged(staging));

  test('counts a lead in glory for more as time runs out, but is never sure', () => {
    const red = { renown: { kills: 30 } };
    const [early, late] = [conquest({ red, round: 4 }), conquest({ red, round: 18 })];
    expect(early.chance).toBeLessThan(0.5);
    expect(late.chance).toBeLessThan(early.chance - 0.1);
    expect(late.lines[0]).toBe('Rex leads in glory, 30 to 0.');
    expect([labelOf(late.reasons[0], { mode: 'conquest' }), favouredBy(late.reasons[0])]).toEqual([
      'Glory',
      1,
    ]);
    expect(conquest({ red: { renown: { kills: 500 } }, round: 18 }).chance).toBe(0.01);
  });

  test('counts a trial that is as good as won like its glory', () => {
    const trials = { 3: [{ kind: 'slaughter', blue: 400, red: 20 }] };
    const leading = conquest({ round: 18, trials });
    expect(leading.lines[0]).toBe('Ada leads “Slaughter” 400 to 20, for 54 glory.');
    expect(leading.chance).toBeCloseTo(conquest({ round: 18, blue: { renown: { trials: 54 } } }).chance, 2);
  });

  test('tells gold in the past once the turn is under way', () => {
    const reason = { factor: 'gold', pull: -0.1, amounts: [0, 49] };
    const view = { mode: 'conquest', players: [{ name: 'Ada' }, { name: 'Rex' }] } as const;
    expect(wordReason(reason, view)).toBe('Rex has 49 gold to spend, and Ada none.');
    expect(wordReason(reason, view, true)).toBe('Rex had 49 gold to none as the turn began.');
  });

  test('stays put when gold becomes a soldier', () => {
    const bought = conquest({ blue: { units: [['warrior', 'c3']] } });
    expect(bought.lines).toContain('Ada has 1 soldier to none, heroes aside.');
    expect(Math.abs(bought.chance - conquest({ blue: { gold: 28 } }).chance)).toBeLessThan(0.01);
  });

  test('counts a siege only while there is time to finish it', () => {
    const besieged = (round) => {
      const red = { hero: 'k8' };
      return conquest({ round, red, blue: { units: [['warrior', 'k11']] } }).lines.filter((line) =>
        line.includes('holds'),
      );
    };
    expect(besieged(16)).toEqual(['Ada holds Rex’s capital, and takes it in 2 turns.']);
    expect(besieged(17)).toEqual([]);
  });
});

describe('a Duel', () => {
  const duel = { ...begun('duel', 2), offer: [], pool: 2, dice: [1, 2, 6] };
  const hurt = withHero(withHero(duel, 0, { hp: 120 }), 1, { hp: 120 });

  test('sees a kill in the pool, and names no die', () => {
    const { chance, lines } = told('duel', withHero(withHero(hurt, 0, { bouts: 1 }), 1, { bouts: 1 }));
    expect(chance).toBeGreaterThan(0.85);
    expect(lines).toContain('Ada could win the bout with this pool.');
    expect(lines.join()).not.toMatch(/6|Crushing/);
  });

  test('does not leap when a bout that was as good as won is over', () => {
    const before = withHero(duel, 1, { hp: 5 });
    const game = gameOf({ mode: 'duel', rules: 2 });
    const after = game.play(before, { type: 'take', die: 2, action: 'attack' }, new FairDice('next')).state;
    expect(told('duel', after).lines[0]).toBe('Ada leads 1–0 in bouts.');
    expect(Math.abs(told('duel', after).chance - told('duel', before).chance)).toBeLessThan(0.02);
  });

  test('names the conditions of the side that suffers them', () => {
    const { lines } = told('duel', withHero(duel, 0, { burning: 76, poisoned: 22 }));
    expect(lines).toContain('Ada is Burning and Poisoned.');
    expect(told('duel', withHero(duel, 0, { open: 2 })).lines).toContain(
      'Ada is Open, and takes more damage.',
    );
  });
});

describe('a Delve', () => {
  test('is likelier to be won at a gentler depth', () => {
    const [gentle, usual, hardest] = [1, 2, 5].map((depth) => told('delve', begun('delve', 1, { depth })));
    expect(gentle.chance).toBeGreaterThan(usual.chance);
    expect(hardest.chance).toBeLessThan(usual.chance);
    expect(hardest.lines[0]).toBe('This is depth 5 of 5, harder than the usual one.');
  });

  test('has the same chance after any spend that can be undone', () => {
    const [game, dice] = [gameOf({ mode: 'delve', rules: 1 }), new FairDice('fight')];
    const run = game.play(begun('delve', 1, { depth: 2 }), { type: 'enter', lane: 0 }, dice).state;
    const spends = game.legalOrders(run).filter(({ action }) => action === 'attack' || action === 'guard');
    const chances = spends.map((order) => told('delve', game.play(run, order, dice).state).chance);
    expect(new Set(chances)).toEqual(new Set([told('delve', run).chance]));
  });
});
