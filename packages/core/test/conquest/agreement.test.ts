import { expect, test } from 'vitest';
import { HERO_KINDS } from '../../src/battle/index.ts';
import { exposureOf, forecast, strikeZone } from '../../src/games/conquest/advice/index.ts';
import { playOrder } from '../../src/games/conquest/index.ts';
import { Atlas } from '../../src/games/conquest/map/index.ts';
import { legalOrders } from '../../src/games/conquest/orders/index.ts';
import { whyNot } from '../../src/games/conquest/orders/playOrder.ts';
import { isMilitary, statsOf, unitsOf } from '../../src/games/conquest/units/index.ts';
import { Scene } from '../../src/games/conquest/units/Scene.ts';
import { FairDice, NO_DICE, oneOf } from '../../src/index.ts';
import { positionFrom } from './conquestFrom.ts';

// Hints and lists of orders are worked out without playing, for speed. These hold them to what playing does.

function crowdedField(seed, grounds) {
  const dice = new FairDice(`field ${seed}`);
  const tile = () => {
    const ground = oneOf(dice, grounds);
    if (['~', 'gremlin'].includes(ground)) return ground;
    const soldier = oneOf(dice, ['', '', '', 'W', 'A', 'H', 'w', 'a', 'h']);
    const civilian = oneOf(dice, ['', '', '', 'K', 'S', 'k', 's']);
    const units = [soldier, civilian].filter(Boolean).map((unit) => `${unit}:${dice.between(5, 20)}`);
    return [ground, ...units].join('+');
  };
  const row = () => Array.from({ length: 6 }, tile).join(' ');
  const [blue, red] = [0, 1].map(() => ({ hero: oneOf(dice, HERO_KINDS) }));
  return positionFrom(Array.from({ length: 6 }, row).join('\n'), { blue, red });
}

const fieldsOf = (...grounds) => Array.from({ length: 12 }, (_, seed) => crowdedField(seed, grounds));
const ROUGH = fieldsOf('.', '.', 'f', 'farm', 'City', 'city+farm', '~', 'gremlin');
const OPEN = fieldsOf('.', 'farm', 'city');

const aimsIn = (state) =>
  unitsOf(state, 'blue').flatMap((unit) => Atlas.of(state).tiles.map((at) => ({ unit, at })));

test('a forecast’s modifiers multiply the attack into the damage that is dealt', () => {
  const causes = new Set();
  for (const state of ROUGH) {
    for (const order of legalOrders(state).filter(({ type }) => type === 'act')) {
      const { target, amount, modifiers } = forecast(state, order) ?? {};
      if (!target) continue;
      const unit = state.units[order.unit];
      const { attack } = statsOf(state, unit);
      expect(modifiers.reduce((damage, { factor }) => damage * factor, attack)).toBeCloseTo(amount, 9);
      expect(attack * exposureOf(state, target, unit.at)).toBeCloseTo(amount, 9);
      for (const { cause } of modifiers) causes.add(cause.replace(/ \d+/, ''));
    }
  }
  expect([...causes].sort()).toEqual(['for armor', 'for the city', 'from improved ground']);
});

test('on open ground a move is allowed just where the unit’s own class would go', () => {
  for (const state of OPEN) {
    const differing = aimsIn(state).filter(({ unit, at }) => {
      const scene = new Scene(state);
      const goes = at !== unit.at && scene.unit(unit.id).moveTo(scene.tile(at));
      return goes === Boolean(whyNot(state, { type: 'move', unit: unit.id, at }));
    });
    expect(differing).toEqual([]);
  }
});

test('a soldier’s attack is listed just where its own class would wound somebody', () => {
  for (const state of ROUGH) {
    const listed = new Set(legalOrders(state).map(({ type, unit, at }) => `${type} ${unit} ${at}`));
    const differing = aimsIn(state).filter(({ unit, at }) => {
      if (!isMilitary(unit)) return false;
      const scene = new Scene(state);
      scene.unit(unit.id).takeAction(scene.tile(at));
      const { units } = scene.save();
      const wounds = unitsOf(state, 'red').some(({ id, hp }) => units[id]?.hp !== hp);
      return wounds !== listed.has(`act ${unit.id} ${at}`);
    });
    expect(differing).toEqual([]);
  }
});

test('every aimed order that is accepted is listed, but for a shot at nothing', () => {
  for (const state of ROUGH) {
    const listed = new Set(legalOrders(state).map((order) => JSON.stringify(order)));
    const differing = aimsIn(state)
      .flatMap(({ unit, at }) =>
        ['move', 'act', 'skill', 'fight'].map((type) => ({ type, unit: unit.id, at })),
      )
      .filter((order) => listed.has(JSON.stringify(order)) === Boolean(whyNot(state, order)))
      .filter((order) => playOrder(state, order, NO_DICE).events?.[0].type !== 'shotWide');
    expect(differing).toEqual([]);
  }
});

test('a soldier’s strike zone holds just the enemies that a move and an attack can reach', () => {
  for (const state of ROUGH.slice(0, 4)) {
    for (const unit of unitsOf(state, 'blue').filter(isMilitary)) {
      const own = (from, kind) =>
        legalOrders(from).filter(({ type, unit: id }) => type === kind && id === unit.id);
      const stands = [state, ...own(state, 'move').map((move) => playOrder(state, move, NO_DICE).state)];
      const zone = strikeZone(state, unit);
      expect(new Set(stands.flatMap((from) => own(from, 'act').map(({ at }) => at)))).toEqual(
        new Set(unitsOf(state, 'red').flatMap(({ at }) => (zone.has(at) ? [at] : []))),
      );
    }
  }
});
