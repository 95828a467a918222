import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BATTLE_CHOICES, HERO_KINDS } from '../../src/battle/index.ts';
import { ACTIONS, TECHNIQUES } from '../../src/fight/index.ts';
import { narrate } from '../../src/games/conquest/chronicle/index.ts';
import { ALL_FACTIONS, ALL_RECRUITS, ARTS, MAP_SIZES } from '../../src/games/conquest/index.ts';
import { Atlas, isLand } from '../../src/games/conquest/map/index.ts';
import { fullHP, hasMonster, isMilitary, unitsAt } from '../../src/games/conquest/units/index.ts';
import { heroOf, narratorOf } from '../../src/games/delve/index.ts';
import { isPoolDuel } from '../../src/games/duel/index.ts';
import { narrateDuel, poolDuelRulesOf } from '../../src/games/duel/pool/index.ts';
import {
  advance,
  applyPatch,
  diff,
  FairDice,
  gameOf,
  isTableEvent,
  MODES,
  oneOf,
  openMatch,
  RULESETS,
  viewOf,
} from '../../src/index.ts';

const json = (value) => JSON.parse(JSON.stringify(value));
const seeds = fc
  .uint8Array({ minLength: 32, maxLength: 32 })
  .map((bytes) => Buffer.from(bytes).toString('hex'));
const picks = fc.record({
  hero: fc.constantFrom(...HERO_KINDS),
  faction: fc.constantFrom(...ALL_FACTIONS),
  name: fc.constant('Ada'),
});

const TRIALS = {
  hunt: {
    runs: 100,
    options: fc.record({ classic: fc.boolean() }),
    anyOrder: (_, dice) => ({ type: oneOf(dice, BATTLE_CHOICES) }),
    check: ({ hero, monster }) => expect(Math.min(hero.hp, monster.hp)).toBeGreaterThanOrEqual(0),
  },
  duel: {
    runs: 40,
    options: fc.constant({}),
    anyOrder: (_, dice) =>
      oneOf(dice, [
        { type: oneOf(dice, ['attack', 'skill']) },
        { type: 'draft', technique: oneOf(dice, TECHNIQUES) },
        { type: 'take', die: dice.between(1, 6), action: oneOf(dice, ACTIONS.slice(0, 5)) },
      ]),
    check: checkDuel,
  },
  delve: {
    runs: 40,
    options: fc.record({ depth: fc.constantFrom(1, 1, 5) }),
    anyOrder: (_, dice) =>
      oneOf(dice, [
        { type: 'enter', lane: dice.between(0, 3) },
        { type: 'spend', die: dice.between(1, 6), action: oneOf(dice, ACTIONS.slice(0, 4)), target: 1 },
        { type: 'spend', die: dice.between(1, 6), action: oneOf(dice, ACTIONS) },
        { type: 'take', offer: dice.between(0, 6), action: dice.chance(0.3) ? 'attack' : undefined },
        { type: oneOf(dice, ['endRound', 'undo', 'leave', 'hint']) },
      ]),
    check: checkRun,
  },
  conquest: {
    runs: 4,
    options: fc.record({ size: fc.constantFrom(...MAP_SIZES), fog: fc.boolean() }),
    anyOrder: anyOrderOnMap,
    check: checkMap,
  },
};

function anyOrderOnMap(state, dice) {
  const unit = oneOf(dice, [...Object.keys(state.units), 'b999']);
  const art = oneOf(dice, ARTS);
  if (dice.chance(0.1)) return { type: 'decree', ...oneOf(dice, [{}, { unit }, { art }]) };
  return {
    type: oneOf(dice, [
      ...['move', 'act', 'skill', 'fight', 'recruit', 'battle', 'disband', 'undo'],
      ...['toil', 'learn', 'grow', 'spend', 'endRound', 'withdraw'],
    ]),
    unit,
    art,
    at: oneOf(dice, Atlas.of(state).tiles),
    kind: oneOf(dice, ALL_RECRUITS),
    choice: oneOf(dice, BATTLE_CHOICES),
    gift: oneOf(dice, TECHNIQUES),
    die: dice.between(1, 6),
    action: oneOf(dice, ACTIONS.slice(0, 4)),
  };
}

function checkDuel(duel, events) {
  const { heroes, bout, winner } = duel;
  const duellists = Object.values(heroes);
  expect(duellists.filter(({ hp, maxHP, healsLeft }) => hp < 0 || hp > maxHP || healsLeft < 0)).toEqual([]);
  expect(duellists[0].bouts + duellists[1].bouts).toBe(winner === undefined ? bout - 1 : bout);
  if (!isPoolDuel(duel)) return;
  const tell = (event) =>
    isTableEvent(event) ? '' : narrateDuel(poolDuelRulesOf(duel), duel, event, String);
  expect(events.map(tell).join()).not.toMatch(/undefined|NaN|\d\.\d/);
}

function checkRun(run, events) {
  const fighters = [heroOf(run), ...(run.stage.fight?.foes ?? [])];
  expect(fighters.filter(({ hp, maxHP }) => !Number.isInteger(hp) || hp < 0 || hp > maxHP)).toEqual([]);
  expect(heroOf(run).hp === 0).toBe(run.result === 'lost');
  expect(run.gold).toBeGreaterThanOrEqual(0);
  expect(events.map(narratorOf(run, true)).join()).not.toMatch(/undefined|NaN/);
}

function checkMap(state, events) {
  const units = Object.values(state.units);
  const stacked = Object.entries(state.stacks).flatMap(([at, ids]) => ids.map((id) => `${id}@${at}`));
  expect(stacked.sort()).toEqual(units.map(({ id, at }) => `${id}@${at}`).sort());
  const misplaced = units.filter(
    (unit) =>
      !(unit.hp > 0 && unit.hp <= fullHP(state, unit)) ||
      !isLand(Atlas.of(state).terrainAt(unit.at)) ||
      hasMonster(state, unit.at) ||
      (isMilitary(unit) &&
        unitsAt(state, unit.at).some((other) => isMilitary(other) && other.side !== unit.side)),
  );
  expect(misplaced).toEqual([]);
  expect(Math.min(state.sides.blue.gold, state.sides.red.gold)).toBeGreaterThanOrEqual(0);
  expect(events.map((event) => narrate(event, state) ?? '').join()).not.toMatch(/undefined|NaN/);
}

/** Draws the kind of order first, or moves would crowd out all else. */
function randomOrder(orders, dice) {
  const types = [...new Set(orders.map(({ type }) => type))];
  const lively = types.filter((type) =>
    type === 'giveUp'
      ? dice.chance(0.002)
      : !['endTurn', 'endRound', 'disband', 'flee', 'undo'].includes(type) || dice.chance(0.1),
  );
  const type = oneOf(dice, lively.length > 0 ? lively : types.slice(-1));
  return oneOf(
    dice,
    orders.filter((order) => order.type === type),
  );
}

function started({ mode, rules }, options, seed, chosen) {
  const actor = { guest: 'guest', name: 'Guest' };
  let { match } = openMatch({ mode, rules, options, listed: true }, seed, [actor]);
  for (let seat = 0; seat < gameOf({ mode }).seats; seat++) {
    if (seat > 0) ({ match } = advance(match, actor, { type: 'join' }));
    ({ match } = advance(match, { ...actor, seat }, { type: 'pick', pick: chosen[seat], nonce: '00' }));
  }
  return match;
}

function give(match, order) {
  const { seat } = gameOf(match).turn(match.game);
  return advance(
    match,
    { guest: 'guest', name: 'Guest', seat },
    { type: 'order', order, place: viewOf(match, seat).place },
  );
}

const GAMES = MODES.flatMap((mode) => RULESETS[mode].map(({ version }) => [mode, version]));

describe.each(GAMES)('random legal play of a %s under ruleset %i', (mode, rules) => {
  const { runs, options, anyOrder, check } = TRIALS[mode];
  const game = gameOf({ mode, rules });
  const everyStep = (inspect) => {
    const property = fc.property(options, seeds, fc.tuple(picks, picks), (chosenOptions, seed, chosen) => {
      const dice = new FairDice(seed, ['player']);
      let match = started({ mode, rules }, chosenOptions, seed, chosen);
      const memo = {};
      for (let steps = 0; !match.outcome; steps++) {
        if (steps > 5000) throw new Error('The match does not end.');
        const legal = game.legalOrders(viewOf(match, game.turn(match.game).seat).game);
        const order = randomOrder(legal, dice);
        const step = give(match, order);
        if (!step.ok) throw new Error(`A listed order was refused: ${step.code}`);
        inspect({ match, legal, order, step, dice, memo });
        ({ match } = step);
      }
    });
    fc.assert(property, { seed: 2026, numRuns: runs, endOnFailure: true });
  };

  test('ends, and keeps the position sound', () => {
    everyStep(({ step }) => check(step.match.game, step.events));
  });

  test('refuses just the orders that are not listed, and no command changes the match it was given', () => {
    everyStep(({ match, legal, order, dice }) => {
      const before = JSON.stringify(match);
      const wild = anyOrder(match.game, dice);
      const listed = legal.some((known) =>
        Object.keys(mode === 'delve' || wild.type === 'decree' ? { ...known, ...wild } : known).every(
          (key) => wild[key] === known[key],
        ),
      );
      const idleShot = wild.type === 'act' && match.game.units[wild.unit]?.kind === 'archer';
      const answer = give(match, wild);
      if (listed || !idleShot)
        expect(answer).toMatchObject(
          listed ? { ok: true } : { ok: false, message: expect.stringMatching(/\.$/) },
        );
      give(match, order);
      expect(JSON.stringify(match)).toBe(before);
    });
  });

  test('goes on alike when saved and restored at every step, whole or from its patches', () => {
    everyStep(({ match, order, step, memo }) => {
      const restored = give(json(memo.restored ?? match), order);
      const patched = memo.patched ?? json(match);
      expect(JSON.stringify([restored.events, give(patched, order).events])).toBe(
        JSON.stringify([step.events, step.events]),
      );
      memo.restored = restored.match;
      memo.patched = applyPatch(patched, json(diff(match, step.match)));
      if (step.match.outcome) expect([memo.patched, restored.match]).toEqual([step.match, step.match]);
    });
  });
});
