import { applyPatch, FairDice, gameOf, oneOf } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import {
  actionsOf,
  describeDuelAction,
  foreseeTake,
  narrateDuel,
  poolDuelRulesOf,
} from '@lairlands/core/duel/pool';
import { checkDice, replayOf } from '@lairlands/core/replay';
import { expect, test } from 'vitest';
import { playedFile } from '../../core/test/replay/playedFile.ts';
import { readMatchFile } from '../src/index.ts';
import { step, times, withSteps } from './paddedFiles.ts';

const rules = poolDuelRulesOf({ rules: 2 });
const game = gameOf({ mode: 'duel', rules: 2 });
const file = playedFile('duel', {
  rules: 2,
  choose: (duel) => (duel.turn === 3 ? game.pass(duel) : undefined),
});
const FIRST_TAKE = file.steps.findIndex(({ command }) => command.order?.type === 'take');
const [taken] = file.steps[FIRST_TAKE].events;

/** With a merge patch on the step of its first take. */
function withTake(change) {
  const steps = file.steps.with(FIRST_TAKE, applyPatch(file.steps[FIRST_TAKE], change));
  return JSON.stringify({ ...file, steps });
}

function damagedAt(name) {
  return { code: 'damaged', message: expect.stringContaining(`Its ${name} is`) };
}

test.each(HERO_KINDS)('Duels of the %s open, and their dice are found fair', (hero) => {
  for (const [index, rival] of HERO_KINDS.entries()) {
    const played = playedFile('duel', { rules: 2, heroes: [hero, rival], seed: `0${index}` });
    const read = readMatchFile(JSON.stringify(played));
    expect(read.message).toBeUndefined();
    expect(checkDice(read.file).verdict).toBe('fair');
  }
});

test('a Duel that goes to the last pool of every bout opens', () => {
  const choose = (duel) => game.legalOrders(duel).find(({ action = 'guard' }) => action === 'guard');
  const longest = playedFile('duel', { rules: 2, choose });
  const { events } = replayOf(longest, 'spectator');
  expect(events.filter(({ type }) => type === 'lastPoolEnded')).toHaveLength(2 * rules.boutsToWin - 1);
  expect(readMatchFile(JSON.stringify(longest)).message).toBeUndefined();
});

const ofHero = (change) => ({ game: { heroes: { 0: change } } });

test.each([
  ['game.dice', { game: { dice: times(40, () => 6) } }],
  ['game.dice', { game: { dice: [6, 1] } }],
  ['game.dice.0', { game: { dice: [7] } }],
  ['game.banked', { game: { banked: times(40, () => 6) } }],
  ['game.pool', { game: { dice: [] } }],
  ['game.pool', { game: { pool: 0 } }],
  ['game.pool', ofHero({ hp: 0 })],
  ['game.bout', { game: { bout: 99 } }],
  ['game.rules', { game: { rules: 1 } }],
  ['game.offer.0', { game: { offer: ['attack'] } }],
  ['game.heroes', { game: { heroes: { 2: {} } } }],
  ['game.heroes.0.hp', ofHero({ hp: 100_000 })],
  ['game.heroes.0.kind', ofHero({ kind: 'bard' })],
  ['game.heroes.0.techniques.0', ofHero({ techniques: ['toString'] })],
  ['players.0.reserve', { players: [{ name: 'Ann', reserve: rules.clock.reserve + 1 }] }],
  ['players.0.reserve', { players: [{ name: 'Ann', reserve: {} }] }],
])('a take that leaves an impossible %s is refused by that name (%#)', (name, patch) => {
  expect(readMatchFile(withTake({ patch }))).toMatchObject(damagedAt(name));
});

const [unknown] = Object.keys(rules.techniques).filter((id) =>
  file.steps.slice(0, FIRST_TAKE).every(({ command }) => command.order?.technique !== id),
);

test.each([
  ['out of turn', { events: [{ ...taken, who: 1 - taken.who }] }],
  ['for a technique that its hero lacks', { events: [{ ...taken, action: unknown }] }],
  ['that is told twice', { events: [taken, taken] }],
  ['that is not told', { events: [] }],
  ['that only one seat saw', { events: [{ ...taken, only: 0 }] }],
  ['that sets off a flood of events', { events: [taken, ...times(100, () => ({ type: 'fell', who: 0 }))] }],
  ['that uses up no turn', { patch: { game: { turn: null } } }],
  ['that leaves its die in the pool', { patch: { game: { dice: null } } }],
  ['that is not counted as spent', { patch: { game: { heroes: { [taken.who]: { spent: null } } } } }],
  ['that rolls too many dice', { patch: { game: { pool: 2, dice: times(rules.pool + 1, () => 6) } } }],
  ['that changes nothing', { patch: { game: null } }],
])('a take %s is refused', (_, change) => {
  expect(readMatchFile(withTake(change))).toMatchObject(damagedAt(`steps.${FIRST_TAKE}`));
});

test('a pool cannot come twice, since the review searches each', () => {
  const second = file.steps.findIndex(({ patch }) => patch.game?.pool === 2);
  const steps = file.steps.with(
    second + 1,
    applyPatch(file.steps[second + 1], { patch: { game: { pool: 1 } } }),
  );
  expect(readMatchFile(JSON.stringify({ ...file, steps }))).toMatchObject(damagedAt(`steps.${second + 1}`));
});

test('a blow that was made heavier opens, so that the dice check can name its step', () => {
  const { file: forged } = readMatchFile(
    withTake({ patch: { game: { heroes: { [1 - taken.who]: { lost: 999 } } } } }),
  );
  expect(checkDice(forged)).toEqual({ verdict: 'wrongStep', step: FIRST_TAKE });
});

test.each([{ type: 'wounded', who: 0 }, { type: 'constructor' }, { type: 'timedOut', seat: 2, timeouts: 1 }])(
  'the event %j is refused',
  (event) => expect(readMatchFile(withSteps(file, [step({}, [event])])).code).toBe('damaged'),
);

function show(opened) {
  const { moments, events } = replayOf(opened, 'spectator');
  for (const duel of moments.map(({ view }) => view.game)) {
    for (const hero of Object.values(duel.heroes))
      for (const action of actionsOf(rules, hero)) describeDuelAction(action);
    if (duel.winner === undefined) game.pass(duel);
    for (const order of game.legalOrders(duel)) if (order.type === 'take') foreseeTake(rules, duel, order);
  }
  const told = events.filter(({ type }) => type in game.witnesses);
  const lines = told.map((event) => narrateDuel(rules, moments[0].view.game, event, String));
  expect(lines.join()).not.toMatch(/undefined|NaN|object/);
  checkDice(opened);
}

test('a Duel with any one value changed is refused, or can be shown and checked', () => {
  const dice = new FairDice('fuzz');
  const opened = times(120, () => {
    const copy = structuredClone(file);
    let [holder, key] = [oneOf(dice, copy.steps), oneOf(dice, ['patch', 'patch', 'events'])];
    while (typeof holder[key] === 'object' && Object.keys(holder[key] ?? {}).length > 0 && dice.chance(0.9))
      [holder, key] = [holder[key], oneOf(dice, Object.keys(holder[key]))];
    holder[key] = oneOf(dice, [null, 0, 1, 2, 5, -1, 999, 1e300, 0.5, '', 'hero', 'toString', true, [], {}]);
    return readMatchFile(JSON.stringify(copy)).file;
  }).filter(Boolean);
  expect(opened.length).toBeGreaterThan(5);
  for (const each of opened) show(each);
});
