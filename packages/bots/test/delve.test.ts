import { FairDice, gameOf, NO_DICE } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import { depthOf } from '@lairlands/core/delve';
import { costOfEnding, spendDie, startFight } from '@lairlands/core/fight';
import { expect, test } from 'vitest';
import { adviseRound, bandName, DELVERS, reviewRun } from '../src/delve/index.ts';
import WORTHS from '../src/delve/worths.json' with { type: 'json' };

const delve = gameOf({ mode: 'delve' });
const rules = delve.rules.fight;

/** The run after each of its steps. */
function play(delver, hero, seed) {
  const dice = new FairDice(seed);
  const runs = [delve.start({ depth: 2 }, [{ hero, name: 'Bot' }], dice).state];
  while (!runs.at(-1).result) {
    for (const order of DELVERS[delver](runs.at(-1), dice)) {
      const played = delve.play(runs.at(-1), order, dice);
      if (!played.ok) throw new Error(`${delver} was refused: ${played.code}`);
      runs.push(played.state);
    }
  }
  return runs;
}

function fightOf(foes, faces, techniques = []) {
  const hero = {
    kind: 'warrior',
    name: 'Ada',
    hp: 60,
    maxHP: 125,
    kit: { techniques, sharpened: [], relics: [] },
  };
  const dice = { between: () => faces.shift() };
  return startFight(rules, hero, { foes, lot: 0, hardship: depthOf({ depth: 2 }) }, dice).fight;
}

const after = (fight, spends) =>
  spends.reduce((last, spend) => spendDie(rules, last, spend, NO_DICE).fight, fight);

test.each(Object.keys(DELVERS).map((delver, index) => [delver, HERO_KINDS[index % 4]]))(
  '%s plays a %s to the end with no order refused',
  (delver, hero) => {
    expect(play(delver, hero, 'end').at(-1).result).toMatch(/won|lost/);
  },
);

test('the hint opens a monster before it strikes', () => {
  const fight = fightOf(['ogre'], [1, 5, 5], ['sunder']);
  const idle = { ...fight, foes: [{ ...fight.foes[0], stunned: 1 }] };
  expect(adviseRound(rules, idle).map(({ action }) => action)).toEqual(['sunder', 'attack', 'attack']);
});

test('the hint breaks a Smash that it could not stop', () => {
  const fight = fightOf(['ogre'], [1, 5, 5]);
  const smashing = { ...fight, foes: [{ ...fight.foes[0], step: 2 }] };
  expect(costOfEnding(rules, after(smashing, adviseRound(rules, smashing)))).toBe(0);
});

test('the review finds a habit’s three worst rounds, with a better way that does as it says', () => {
  const runs = play('alwaysAttack', 'warrior', 'review');
  const regrets = reviewRun(runs);
  expect(regrets.map(({ saved }) => saved)).toEqual(regrets.map(({ saved }) => saved).sort((a, b) => b - a));
  expect(regrets).toHaveLength(3);
  for (const { fight, step, played, better, lost, betterLost } of regrets) {
    expect(runs[step].stage.fight).toEqual(fight);
    expect([played, better].map((spends) => costOfEnding(rules, after(fight, spends)))).toEqual([
      lost,
      betterLost,
    ]);
    expect(betterLost).toBeLessThan(lost);
  }
});

test('the review stops once its effort is spent', () => {
  const fight = fightOf(['ogre'], [6, 5, 5]);
  const stage = { type: 'fight', fight, rolled: fight };
  const turns = [1, 2, 3, 4].map((turn) => ({ turn, stage, floor: 0, visits: [] }));
  expect([reviewRun(turns).length, reviewRun(turns, 1).length]).toEqual([3, 1]);
});

test('the fit knows every band, so that none is taken for harmless', () => {
  const bands = delve.rules.floors.flatMap(({ opening, bands, hard, boss }) => [
    ...opening,
    ...bands,
    ...hard,
    boss,
  ]);
  for (const hero of HERO_KINDS)
    expect(bands.map(bandName).filter((name) => !(name in WORTHS[hero]))).toEqual([]);
});
