import { expect, test } from 'vitest';
import { costOfEnding } from '../../src/fight/index.ts';
import { delveRulesOf, legalOrders, playDelveOrder, startRun } from '../../src/games/delve/index.ts';
import { FairDice } from '../../src/index.ts';

const rules = delveRulesOf({});
const dice = new FairDice('07');
const after = (run, order) => playDelveOrder(run, order, dice).state;

/** A first fight in that round, with Guard that no blow gets through. */
function guardedIn(round) {
  const { run } = startRun(rules, { depth: 1 }, { hero: 'warrior', name: 'Ada' }, dice);
  const entered = after(run, { type: 'enter', lane: 0 });
  const { fight } = entered.stage;
  const guarded = { ...fight, round, hero: { ...fight.hero, guard: 100_000 } };
  return { ...entered, stage: { ...entered.stage, fight: guarded, rolled: guarded } };
}

test('a fight that outlasts its last round is lost, as the forecast says', () => {
  const [before, last] = [guardedIn(rules.fight.lastRound - 1), guardedIn(rules.fight.lastRound)];
  expect([before, last].map(({ stage }) => costOfEnding(rules.fight, stage.fight))).toEqual([
    0,
    last.hero.hp,
  ]);
  expect([before, last].map((run) => after(run, { type: 'endRound' }).result)).toEqual([undefined, 'lost']);
});

test('undos are counted over a whole fight', () => {
  const guard = (run) =>
    after(
      run,
      legalOrders(run).find(({ action }) => action === 'guard'),
    );
  let run = guardedIn(1);
  for (let left = rules.undosPerFight; left > 0; left--) run = after(guard(run), { type: 'undo' });
  const nextRound = guard(after(run, { type: 'endRound' }));
  expect(playDelveOrder(nextRound, { type: 'undo' }, dice).code).toBe('undoneEnoughInFight');
});
