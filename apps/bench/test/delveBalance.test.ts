import { expect, test } from 'vitest';
import { cardsIn } from '../src/balance/delve/cards.ts';
import { fitWorths } from '../src/balance/delve/fitWorths.ts';
import { measureRuns } from '../src/balance/delve/measureRuns.ts';
import { playRun } from '../src/balance/delve/playRun.ts';
import { scheduleRuns } from '../src/balance/delve/scheduleRuns.ts';
import { asJson } from '../src/balance/report.ts';
import { readSettings } from '../src/balance/settings.ts';

test('the Delve’s figures follow from 400 runs a player', () => {
  const runs = scheduleRuns(readSettings(['--mode', 'delve'])).map((trial) => ({
    ...trial,
    result: trial.delver === 'expert' && trial.hero !== 'thief' ? 'won' : 'lost',
    rounds: 50,
    refused: 0,
    techniques: [],
    spent: ['attack', 'attack', 'attack', 'guard'],
    offered: ['bash', 'bash'],
    taken: trial.hero === 'warrior' || trial.hero === 'thief' ? ['bash'] : [],
  }));
  const json = asJson(measureRuns(runs));
  expect(json).toMatchObject({
    habits: { alwaysAttack: 0 },
    expert: 0.75,
    expertByHero: { warrior: 1, thief: 0 },
    actionShare: { attack: 0.75, guard: 0.25 },
    medianRounds: 50,
  });
  expect(json.missed).toEqual(
    expect.arrayContaining(['Planner wins', 'Expert wins: thief', "Expert's dice: attack"]),
  );
  expect(cardsIn(runs).techniques.bash).toEqual({ offered: 800, taken: 0.25, won: 0.5 });
});

test('a seed plays the same run again', () => {
  const trial = { seed: 'again', delver: 'everyTechnique', hero: 'thief', depth: 2 };
  expect(playRun(trial)).toEqual(playRun(trial));
  expect(playRun(trial).spent).not.toEqual(playRun({ ...trial, seed: 'other' }).spent);
});

test('the fit finds what a card is worth, whatever the luck of each trial', () => {
  const trials = Array.from({ length: 200 }, (_, index) => ({
    band: 'against ogre',
    fights: [[], ['bash'], ['roar'], ['bash', 'roar']].map((features) => ({
      features,
      logCost: 4 + (index % 2 ? 1 : -1) - (features.includes('bash') ? 0.3 : 0),
    })),
  }));
  expect(fitWorths(trials)).toEqual({
    'against ogre': expect.closeTo(-4, 1),
    bash: expect.closeTo(0.3, 1),
    roar: expect.closeTo(0, 1),
  });
});
