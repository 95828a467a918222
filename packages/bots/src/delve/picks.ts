import { type Dice, oneOf } from '@lairlands/core';
import {
  afterTaking,
  type DelveOrder,
  delveRulesOf,
  legalOrders,
  pathOf,
  type RoomKind,
  type Run,
} from '@lairlands/core/delve';
import { prospectsOf } from './prospects.ts';
import { singlesOf, worthOf } from './strength.ts';

/** Chooses a door or an offer. */
export type Picker = (run: Run, dice: Dice) => DelveOrder;

function choicesIn(run: Run): DelveOrder[] {
  return legalOrders(run).filter(({ type }) => type !== 'hint' && type !== 'giveUp');
}

/** The run with what an order takes, if it takes anything. */
function having(run: Run, order: DelveOrder): Run {
  const offer = order.type === 'take' && 'offers' in run.stage && run.stage.offers[order.offer];
  return offer ? { ...run, ...afterTaking(run, offer, order.action) } : run;
}

/** On a tie, the later, and so leaving rather than taking. */
function bestOf(run: Run, worth: (order: DelveOrder) => number): DelveOrder {
  const weighed = choicesIn(run).map((order) => ({ order, worth: worth(order) }));
  return weighed.reduce((best, each) => (each.worth >= best.worth ? each : best)).order;
}

export const pickWithForesight: Picker = (run) =>
  bestOf(run, (order) =>
    order.type === 'enter' ? prospectsOf(run, [order.lane]) : prospectsOf(having(run, order)),
  );

const HEALTHY = 0.7;

/** Takes what is good by itself, rests when hurt, and looks one door ahead. */
export const pickSensibly: Picker = (run) => {
  const healthy = run.hero.hp >= HEALTHY * run.hero.maxHP;
  const rooms: Record<RoomKind, number> = {
    boss: 0,
    fight: 1,
    hard: run.hero.hp >= 0.9 * run.hero.maxHP ? 2 : 0,
    shrine: 3,
    camp: 4,
    trader: healthy && run.gold >= delveRulesOf(run).trader.prices.relic ? 5 : 1.5,
  };
  return bestOf(run, (order) => {
    if (order.type === 'enter') return rooms[run.map[pathOf(run).length]?.[order.lane]?.kind ?? 'boss'];
    const { hero, gold } = having(run, order);
    const health = (healthy ? 0.002 : 0.01) * hero.hp + 0.004 * hero.maxHP;
    return worthOf(hero.kind, singlesOf(hero.kit)) + 0.02 * hero.kit.relics.length + health + 0.0006 * gold;
  });
};

/** Any door, and any offer that can be taken. */
export const pickAtRandom: Picker = (run, dice) => {
  const choices = choicesIn(run);
  const takes = choices.filter(({ type }) => type !== 'leave');
  const offer = (order: DelveOrder): number | undefined => (order.type === 'take' ? order.offer : undefined);
  if (takes.length === 0 || run.stage.type === 'doors') return oneOf(dice, choices);
  const chosen = oneOf(dice, [...new Set(takes.map((order) => offer(order) ?? 0))]);
  return oneOf(
    dice,
    takes.filter((order) => offer(order) === chosen),
  );
};
