import { viewOf } from '@lairlands/core';
import { expect, test } from 'vitest';
import { positionFrom } from '../../core/test/conquest/conquestFrom.ts';
import { reviewConquest } from '../src/conquest/review/index.ts';
import { think } from '../src/index.ts';
import { botMatch, give, logOf, resigned } from './botMatch.ts';

const END = { type: 'endTurn' };

/** Any measure will do in place of the fitted chance. This one counts the HP on the map. */
function byHP({ game }) {
  const hpOf = (side) =>
    Object.values(game.units).reduce((sum, unit) => sum + (unit.side === side ? unit.hp : 0), 0);
  return (1 + hpOf('blue')) / (2 + hpOf('blue') + hpOf('red'));
}

/** A match from a drawn position. `play` takes orders, or a bot's level for the rest of a turn. */
function matchFrom(drawing, settings, seed = 1) {
  const [, , { match }] = botMatch(seed, { size: 11, rules: 2 });
  const game = positionFrom(drawing, {
    rules: 2,
    blue: { gold: 0, decree: 'spent' },
    red: { gold: 0, decree: 'spent' },
    ...settings,
  });
  const steps = [{ match: { ...match, game } }];
  const now = () => steps.at(-1).match;
  const play = (...orders) => {
    for (const order of orders) {
      steps.push(give(now(), order));
      expect(steps.at(-1)).toMatchObject({ ok: true });
    }
  };
  const botTurn = (level) => {
    for (const { active } = now().game; now().game.active === active; )
      play(...think({ mode: 'conquest', level, view: viewOf(now(), 'spectator').game, seed: 'advice' }));
  };
  const idAt = (at) => now().game.stacks[at][0];
  const review = () => reviewConquest(logOf([...steps, resigned(now(), 0)]), 0, byHP);
  return { steps, now, play, botTurn, idAt, review };
}

const SKIRMISH = `
  Cap . . . . . .
  .   . W w:5 . . .
  .   . . . . . cap`;

test('a kill that was there to take is the lesson, and an order that was taken back is not counted', () => {
  const { play, idAt, botTurn, review } = matchFrom(SKIRMISH);
  play({ type: 'act', unit: idAt('c2'), at: 'd2' }, { type: 'undo' }, END);
  botTurn('knight');
  const { turns, lesson } = review();
  expect(turns).toMatchObject([{ turn: lesson, round: 1, verdict: 'better' }]);
  expect(turns[0].differences[0]).toMatchObject({
    type: 'kill',
    target: { at: 'd2' },
    by: [{ at: 'c2' }],
    dealt: 0,
  });
});

test('a turn like the Warlord’s own is called much the same, and teaches nothing', () => {
  const { botTurn, review } = matchFrom(SKIRMISH);
  botTurn('warlord');
  expect(review()).toMatchObject({
    lesson: undefined,
    turns: [{ verdict: 'same', differences: [], gain: 0 }],
  });
});

test('a unit that was left to fall is named, with where it would have lived', () => {
  const { play, botTurn, review } = matchFrom(`
    Cap . . . . . . . .
    .   . . . K:5 . w . .
    .   . . . . . . . cap`);
  play(END);
  botTurn('knight');
  const [{ differences, chances }] = review().turns;
  expect(differences[0]).toMatchObject({ type: 'rescue', unseen: false, played: { to: 'e2' } });
  expect(chances[2]).toBeLessThan(chances[1]);
});

test('a hero’s fall in a lair where a bot seldom falls is put down to the dice', () => {
  const { now, play, idAt, review } = matchFrom('Cap W . H ogre . . w cap');
  play({ type: 'fight', unit: idAt('d1'), at: 'e1' });
  // It stands in for the worst of dice.
  now().game.foray.fight.hero.hp = 1;
  while (now().game.foray) play({ type: 'endRound' });
  expect(now().game.stacks.d1).toBeUndefined();
  play(END);
  expect(review().turns[0].luck).toMatchObject({ side: 'blue', lair: 'e1', result: 'fell', times: 0 });
});

test.each([1, 2])(
  'only a finished match has a review, of three of the side’s turns as it saw them (ruleset %i)',
  (rules) => {
    const steps = [];
    for (const step of botMatch(3, { size: 11, fog: true, rules }))
      if (steps.push(step) && step.match.game?.round === 6) break;
    expect(() => reviewConquest(logOf(steps), 1, byHP)).toThrow('Only a finished match has a review.');
    const { turns, curve } = reviewConquest(logOf([...steps, resigned(steps.at(-1).match, 1)]), 1, () => 0.5);
    expect(curve).toHaveLength(12);
    expect(turns).toHaveLength(3);
    for (const { moment, view } of turns)
      expect(view).toEqual({ ...viewOf(steps[moment + 2].match, 1).game, seenBy: 'red', active: 'red' });
  },
);
