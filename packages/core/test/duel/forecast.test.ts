import { expect, test } from 'vitest';
import { ACTIONS, FACES, TECHNIQUES } from '../../src/fight/index.ts';
import { boutWinner, foreseeTake } from '../../src/games/duel/pool/index.ts';
import { FairDice } from '../../src/index.ts';
import { POOL_DUEL, randomOrders } from './randomDuels.ts';

const { rules } = POOL_DUEL;
const orders = randomOrders('forecast', 30);
const takes = orders.filter(({ order }) => order.type === 'take');

test('a take does just what was foreseen, and only the end of a pool or a bout adds to it', () => {
  for (const { duel, order, played } of takes) {
    const foreseen = foreseeTake(rules, duel, order);
    const goesOn = foreseen.duel.dice.length > 0 && boutWinner(rules, foreseen.duel) === undefined;
    expect(played.events.slice(0, goesOn ? undefined : foreseen.events.length)).toEqual(foreseen.events);
    if (goesOn) expect(played.state).toEqual(foreseen.duel);
    else expect(played.events[foreseen.events.length].type).toMatch(/poolRolled|lastPoolEnded|boutEnded/);
  }
});

test('the events of a take account for both heroes’ HP and Guard', () => {
  for (const { duel, order } of takes) {
    const { duel: after, events } = foreseeTake(rules, duel, order);
    const told = [0, 1].map((seat) => {
      let { hp, guard } = duel.heroes[seat];
      for (const { type, amount, lost, blocked } of events.filter(({ who }) => who === seat)) {
        hp += { hurt: -lost, regained: amount }[type] ?? 0;
        guard += { hurt: -blocked, guarded: amount }[type] ?? 0;
      }
      return [hp, guard];
    });
    expect(told).toEqual(Object.values(after.heroes).map(({ hp, guard }) => [hp, guard]));
  }
});

test('of all the orders that there are, exactly the listed ones are accepted', () => {
  const all = [
    ...TECHNIQUES.map((technique) => ({ type: 'draft', technique })),
    ...ACTIONS.flatMap((action) => FACES.map((die) => ({ type: 'take', die, action }))),
  ];
  const dice = new FairDice('all');
  const sorted = (list) => list.map((order) => JSON.stringify(order)).sort();
  for (const { duel } of orders.slice(0, 400)) {
    const accepted = all.filter((order) => POOL_DUEL.play(duel, order, dice).ok);
    expect(sorted(accepted)).toEqual(sorted(POOL_DUEL.legalOrders(duel)));
    expect(accepted).toContainEqual(POOL_DUEL.pass(duel));
  }
});
