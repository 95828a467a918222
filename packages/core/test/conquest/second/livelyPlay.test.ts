import { describe, expect, test } from 'vitest';
import { HERO_KINDS } from '../../../src/battle/index.ts';
import { forecast } from '../../../src/games/conquest/advice/index.ts';
import { history, narrate } from '../../../src/games/conquest/chronicle/index.ts';
import { total } from '../../../src/games/conquest/economy/index.ts';
import { sightOf } from '../../../src/games/conquest/fog/index.ts';
import { ALL_FACTIONS, SIDES, seatOf } from '../../../src/games/conquest/index.ts';
import { statsOf } from '../../../src/games/conquest/units/index.ts';
import { FairDice, gameOf, oneOf } from '../../../src/index.ts';
import { livelyOrder } from '../livelyOrder.ts';

const game = gameOf({ mode: 'conquest', rules: 2 });
/** `LIVELY_MATCHES=50` plays more. */
const MATCHES = Number(process.env.LIVELY_MATCHES ?? 2);

/** Every step of a seeded match, in which each order is drawn from its player's view. */
function stepsOf(seed, fog) {
  const dice = new FairDice(`lively ${seed} ${fog}`);
  const pick = (name) => ({ faction: oneOf(dice, ALL_FACTIONS), hero: oneOf(dice, HERO_KINDS), name });
  let { state, events } = game.start({ size: 11, fog }, ['Ada', 'Rex'].map(pick), dice);
  const steps = [{ before: state, order: {}, state, events }];
  while (!state.outcome) {
    const [before, view] = [state, game.view(state, seatOf(state.active))];
    const order = livelyOrder(view, dice);
    const played = game.play(before, order, dice);
    if (!played.ok) throw new Error(`${JSON.stringify(order)} was refused: ${played.code}`);
    ({ state, events } = played);
    steps.push({ before, view, order, state, events });
  }
  return steps;
}

describe.each([false, true])('in lively random play (fog: %s)', (fog) => {
  const matches = Array.from({ length: MATCHES }, (_, seed) => stepsOf(seed, fog));
  const steps = matches.flat();

  test('renown sums to glory, and a wild has its tile to itself', () => {
    const unsound = steps.filter(
      ({ state }) =>
        SIDES.some((side) => total(state.sides[side].renown ?? {}) !== state.sides[side].glory) ||
        Object.keys(state.wilds ?? {}).some((at) => state.stacks[at] || state.cities[at] || state.lairs[at]),
    );
    expect(unsound.map(({ order }) => order)).toEqual([]);
  });

  test('every event is told in whole words', () => {
    const lines = steps.flatMap(({ events, state }) => events.map((event) => narrate(event, state, 'blue')));
    expect(lines.filter((line) => /undefined|NaN|object|\d\.\d\d/.test(line))).toEqual([]);
  });

  test('a forecast from the player’s view is what then happens, and its modifiers account for it', () => {
    const blows = steps.filter(({ order, events }) => order.type === 'act' && events[0].amount);
    expect(blows.length).toBeGreaterThan(10);
    for (const { before, view, order, state, events } of blows) {
      const { amount, hp, glory = 0, modifiers } = forecast(view, order);
      expect(events[0]).toMatchObject({ amount, hp });
      expect(state.sides[view.active].glory - before.sides[view.active].glory).toBe(glory);
      const { attack } = statsOf(view, view.units[order.unit]);
      expect(modifiers.reduce((damage, { factor }) => damage * factor, attack)).toBeCloseTo(amount, 9);
    }
  });

  test('each side’s history counts all of its glory and none that was taken back', () => {
    for (const match of matches) {
      const told = history(match.flatMap(({ events }) => events)).map(({ event }) => event);
      const { sides } = match.at(-1).state;
      for (const side of SIDES) {
        const gained = told.reduce((sum, event) => sum + (event.side === side ? (event.glory ?? 0) : 0), 0);
        expect(gained + (sides[side].renown?.trials ?? 0)).toBe(sides[side].glory);
      }
    }
  });

  test('a side sees every unit within its sight, and under fog no other', () => {
    const wrong = steps.filter(({ before, view }) => {
      const sees = ({ at }) => !fog || sightOf(before, before.active).has(at);
      return view && Object.values(before.units).filter(sees).length !== Object.keys(view.units).length;
    });
    expect(wrong.map(({ order }) => order)).toEqual([]);
  });
});
