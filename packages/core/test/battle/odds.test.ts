import { expect, test } from 'vitest';
import {
  battleOdds,
  HERO_KINDS,
  heroProfile,
  MONSTER_KINDS,
  monsterProfile,
  oddsWithin,
  playChoice,
  positionOf,
  startBattle,
  winChance,
} from '../../src/battle/index.ts';
import { always, plainBlow } from '../../src/battle/moves.ts';
import { solveBattle } from '../../src/battle/odds/battleOdds.ts';
import { FairDice } from '../../src/index.ts';
import { expectShare } from '../shares.ts';

const BATTLES = 2500;
const PAIRINGS = HERO_KINDS.flatMap((hero) =>
  MONSTER_KINDS.flatMap((monster) =>
    [false, true].map((monsterSkills) => ({ hero, monster, monsterSkills })),
  ),
);

function fight({ hero, monster, monsterSkills, heroHP, monsterHP }, dice, choose, lastRound = 1000) {
  let { battle } = startBattle({
    hero: { kind: hero, name: 'Ada', hp: heroHP ?? heroProfile(hero).hitPoints },
    monster: { kind: monster, name: 'Mog', hp: monsterHP ?? monsterProfile(monster).hitPoints },
    monsterSkills,
    lastRound,
  });
  while (!battle.result) ({ battle } = playChoice(battle, choose(battle), dice));
  return battle.result;
}

test.each([
  ['warrior', ['0.9666', '0.9985', '0.8961']],
  ['sorceress', ['1.0000', '1.0000', '0.8774']],
  ['thief', ['0.8694', '0.9016', '0.8115']],
])('a %s has the chances that an independent solution gives', (hero, exact) => {
  expect(
    ['ogre', 'gremlin', 'skeleton'].map((monster) =>
      winChance({ hero, monster, monsterSkills: false }).toFixed(4),
    ),
  ).toEqual(exact);
});

test.each(PAIRINGS)(
  'a $hero who takes the advice beats the $monster (skills: $monsterSkills) as often as it says',
  (pairing) => {
    const dice = new FairDice(JSON.stringify(pairing));
    const results = Array.from({ length: BATTLES }, () =>
      fight(pairing, dice, (battle) => battleOdds(positionOf(battle)).best),
    );
    expect(results).not.toContain('drawn');
    expectShare(
      results.map((result) => result === 'won'),
      winChance(pairing),
    );
  },
);

test('a Sorceress who cannot lose attacks, and heals only when it matters', () => {
  const position = { hero: 'sorceress', monster: 'ogre', monsterSkills: false };
  const { choices, best } = battleOdds(position);
  expect([choices.skill, best]).toEqual([expect.closeTo(choices.attack, 6), 'attack']);
  expect(battleOdds({ ...position, heroHP: 20, turnsLeft: 1 }).best).toBe('skill');
});

test('any position can be weighed', () => {
  const position = { hero: 'paladin', monster: 'gremlin' };
  expect([winChance({ ...position, heroHP: 0 }), winChance({ ...position, monsterHP: 0 })]).toEqual([0, 1]);
  expect(battleOdds({ ...position, heroHP: 16, monsterHP: 30 })).toMatchObject({
    chance: expect.closeTo(1, 9),
    best: 'skill',
  });
  expect(Object.keys(battleOdds({ ...position, heroHP: 15 }).choices)).toEqual(['attack']);
  // With 1 HP each and the monster to strike: it kills 56 times in 100, and the Paladin then 70.
  expect(winChance({ ...position, monsterSkills: false, heroHP: 1, monsterHP: 1, turnsLeft: 0 })).toBeCloseTo(
    (0.44 * 0.7) / (1 - 0.44 * 0.3),
    9,
  );
  const byTurns = [0, 1, 2, 5].map((turnsLeft) => winChance({ ...position, heroHP: 10, turnsLeft }));
  expect(byTurns).toEqual([...new Set(byTurns)].sort((one, other) => one - other));
});

test.each([
  [{ heroHP: 126 }],
  [{ monsterHP: 1.5 }],
  [{ turnsLeft: -1 }],
  [{ hero: 'bard' }],
  [{ monster: 'constructor' }],
])('a position with %o is refused by name', (wrong) => {
  expect(() => winChance({ hero: 'warrior', monster: 'ogre', ...wrong })).toThrow(Object.keys(wrong)[0]);
});

test('a new hero is solved from its profile alone', () => {
  const sure = plainBlow({ chanceToHit: 1, damage: { min: 35, max: 35 } });
  const hero = {
    ...heroProfile('warrior'),
    hitPoints: 1,
    skill: { outcomes: always({ ...sure, searing: true }, sure) },
  };
  const { hpGrid, solution, stageOf } = solveBattle(
    { hero, monster: monsterProfile('gremlin'), monsterSkills: true },
    1,
  );
  expect([
    solution.chance(stageOf(1), hpGrid.cell(1, 70)),
    solution.bestMove(stageOf(1), hpGrid.cell(1, 70)),
  ]).toEqual([expect.closeTo(1, 9), 1]);
});

test('so is one whose skill wins more turns than it spends', () => {
  const hero = {
    ...heroProfile('warrior'),
    skill: { cost: 62, outcomes: always({ type: 'extraTurn' }, { type: 'extraTurn' }) },
  };
  const { hpGrid, solution, stageOf } = solveBattle(
    { hero, monster: monsterProfile('gremlin'), monsterSkills: false },
    1,
    1,
  );
  // Two skills make three turns, in which one blow must land.
  expect(solution.chance(stageOf(1), hpGrid.cell(125, 1))).toBeCloseTo(1 - 0.2 ** 3, 9);
});

test.each([
  { hero: 'thief', monster: 'skeleton', monsterSkills: true, heroHP: 60 },
  { hero: 'warrior', monster: 'gremlin', monsterSkills: true, heroHP: 40, monsterHP: 55 },
])('the chances of a $hero to slay and to die within three rounds are what happens', (position) => {
  const dice = new FairDice(position.hero);
  const pairing = {
    hero: heroProfile(position.hero),
    monster: monsterProfile(position.monster),
    monsterSkills: true,
  };
  const byRoundsLeft = [3, 2, 1].map((rounds) => solveBattle(pairing, 0, rounds));
  const choose = ({ round, turnsLeft, hero, monster }) => {
    const { hpGrid, solution, stageOf } = byRoundsLeft[round - 1];
    return ['attack', 'skill'][solution.bestMove(stageOf(turnsLeft), hpGrid.cell(hero.hp, monster.hp))];
  };
  const results = Array.from({ length: BATTLES }, () => fight(position, dice, choose, 3));
  const { slay, die } = oddsWithin(3, position);
  expectShare(
    results.map((result) => result === 'won'),
    slay,
  );
  expectShare(
    results.map((result) => result === 'lost'),
    die,
  );
});
