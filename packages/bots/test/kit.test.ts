import { FairDice, gameOf, newestRules, oneOf } from '@lairlands/core';
import { expect, test } from 'vitest';
import { best, knight, legalPicks, positionOf, squire } from '../src/kit/index.ts';

const json = (value) => JSON.parse(JSON.stringify(value));

function begin(mode, options = {}) {
  const rules = newestRules(mode);
  const game = gameOf({ mode, rules });
  const dice = new FairDice(`kit ${mode}`);
  const picks = Array.from({ length: game.seats }, () => oneOf(dice, legalPicks(mode, rules, dice)));
  const at = (state) => positionOf(mode, game.view(state, game.turn(state).seat), new FairDice('own'));
  return { game, dice, at, state: game.start(options, picks, dice).state };
}

function ruin(value) {
  if (typeof value !== 'object') return;
  for (const key of Object.keys(value)) {
    ruin(value[key]);
    delete value[key];
  }
}

test.each([
  ['duel', {}],
  ['delve', { depth: 1 }],
  ['conquest', { size: 11 }],
  ['conquest', { size: 11, fog: true }],
])(
  'in a whole %s %j, legal orders can be tried, and a try that rolls nothing comes true',
  (mode, options) => {
    let { game, dice, at, state } = begin(mode, options);
    const memory = {};
    let tried = null;
    let cameTrue = 0;
    while (!game.outcome(state)) {
      const position = at(state);
      for (const order of [position.legal[0], oneOf(dice, position.legal), position.legal.at(-1)]) {
        const next = position.tryOrder(order);
        if (!next.outcome) next.tryOrder(oneOf(dice, next.legal));
      }
      const order = squire({ ...position, memory });
      tried = position.tryOrder(order);
      state = game.play(state, order, dice).state;
      if (tried.rolled || options.fog) continue;
      // A copy has no memory of what could be undone before it was made.
      const truth = json(game.view(state, position.active));
      expect({ ...tried.view, canUndo: truth.canUndo }).toEqual(truth);
      expect([tried.active, tried.outcome]).toEqual([game.turn(state).seat, game.outcome(state)]);
      cameTrue++;
    }
    expect(options.fog || cameTrue > 20).toBe(true);
  },
);

test('a try rolls the dice that it is given, and says that it did', () => {
  const { at, state } = begin('duel');
  const drafted = at(state).tryOrder(at(state).legal[0]);
  const poolWith = (dice) => drafted.tryOrder(drafted.legal[0], dice);
  expect([drafted.rolled, poolWith().rolled]).toEqual([false, true]);
  expect(poolWith({ between: (_, max) => max }).view.dice).toEqual([6, 6, 6, 6, 6, 6]);
});

test('a march that is under way goes on in a tried turn', () => {
  const { game, dice, at, state } = begin('conquest', { size: 17 });
  const { unit, at: to } = at(state).legal.findLast(({ type }) => type === 'move');
  const duty = { type: 'march', to };
  const marching = { ...state, standing: { [state.active]: { [unit]: duty } } };
  const tried = at(marching).tryOrder({ type: 'endTurn' });
  expect(tried.view.units[unit]).toEqual(
    json(game.play(marching, { type: 'endTurn' }, dice).state.units[unit]),
  );
  expect(tried.view.units[unit].at).toBe(to);
});

test.each(['duel', 'delve', 'conquest'])(
  'ruining what a %s position hands out changes no later try',
  (mode) => {
    const { at, state } = begin(mode, { size: 11, depth: 1 });
    const [saved, position] = [json(state), at(state)];
    const order = json(position.legal[0]);
    const tryIt = () => position.tryOrder(order, new FairDice('same'));
    const before = json(tryIt());
    const tried = tryIt();
    for (const part of [position.view, position.legal, tried.view, tried.legal, tried.events]) ruin(part);
    expect(json(tryIt())).toEqual(before);
    expect(tried.tryOrder(before.legal[0]).events).not.toEqual([]);
    expect(json(state)).toEqual(saved);
  },
);

test('the legal orders leave out undo, the hint and giving up', () => {
  const delve = begin('delve', { depth: 1 });
  expect(new Set(delve.at(delve.state).legal.map(({ type }) => type))).toEqual(new Set(['enter']));
  const conquest = begin('conquest', { size: 11 });
  const start = conquest.at(conquest.state);
  const moved = start.tryOrder(start.legal[0]);
  expect([moved.view.canUndo, moved.legal.some(({ type }) => type === 'undo')]).toEqual([true, false]);
});

test('trying what the rules refuse, or what is no order, throws the reason', () => {
  const { at, state } = begin('duel');
  expect(() => at(state).tryOrder({ type: 'take', die: 1, action: 'guard' })).toThrow(
    /refuse.*"take".*draft/i,
  );
  expect(() => at(state).tryOrder(at(state).legal)).toThrow('takes one order');
});

test('a level drops its plan when its caller has ended the turn for it', () => {
  const { at, state } = begin('conquest', { size: 11 });
  const memory = {};
  const start = at(state);
  knight({ ...start, memory });
  const later = start.tryOrder({ type: 'endTurn' }).tryOrder({ type: 'endTurn' });
  const ask = (more) => knight({ ...later, dice: new FairDice('same'), ...more });
  expect(ask({ memory })).toEqual(ask({}));
});

test('best gives the first of the highest, and refuses a score that is no number', () => {
  expect(best(['a', 'bb', 'cc'], ({ length }) => length)).toBe('bb');
  expect(best(['a', 'b'], () => -Infinity)).toBe('a');
  expect(() => best(['a'], ({ lenght }) => lenght + 1)).toThrow('got NaN');
  expect(() => best([], () => 1)).toThrow('nothing to choose');
});
