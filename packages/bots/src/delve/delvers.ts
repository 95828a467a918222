import type { Dice } from '@lairlands/core';
import { type DelveOrder, delveRulesOf, type Run } from '@lairlands/core/delve';
import type { Fight, FightRules, Spend } from '@lairlands/core/fight';
import { type HabitName, spendByHabit } from './habits.ts';
import { outlook } from './outlook.ts';
import { type Picker, pickAtRandom, pickSensibly, pickWithForesight } from './picks.ts';
import { presentRound } from './presentRound.ts';
import { type Line, searchRound } from './searchRound.ts';

/** Gets the player's view and dice of its own. Gives at least one order, the last being the first it cannot foresee. */
export type Delver = (run: Run, dice: Dice) => DelveOrder[];

type Fighter = (rules: FightRules, fight: Fight) => DelveOrder[];

const WIDTH = 24;
/** One round is asked about, so more can be spent on it. */
const ADVISING_WIDTH = 100;
const END_ROUND: DelveOrder = { type: 'endRound' };

function ordersOf({ spends, untilRoll, fight }: Line): DelveOrder[] {
  const orders = spends.slice(0, untilRoll).map((spend): DelveOrder => ({ type: 'spend', ...spend }));
  return untilRoll || fight.result !== 'undecided' ? orders : [...orders, END_ROUND];
}

/** The expert's spends from here, up to the first that rolls. With none, it would end the round. */
export function adviseRound(rules: FightRules, fight: Fight): Spend[] {
  const { spends, untilRoll } = searchRound(rules, fight, {
    judge: outlook(rules, fight),
    width: ADVISING_WIDTH,
  });
  return spends.slice(0, untilRoll);
}

function delver(fighter: Fighter, picker: Picker): Delver {
  return (run, dice) =>
    run.stage.type === 'fight' ? fighter(delveRulesOf(run).fight, run.stage.fight) : [picker(run, dice)];
}

function byHabit(habit: HabitName): Delver {
  return delver((rules, fight) => {
    const spend = spendByHabit(habit, rules, fight);
    return [spend ? { type: 'spend', ...spend } : END_ROUND];
  }, pickSensibly);
}

const expert: Fighter = (rules, fight) =>
  ordersOf(searchRound(rules, fight, { judge: outlook(rules, fight), width: WIDTH }));

export const DELVERS = {
  alwaysAttack: byHabit('alwaysAttack'),
  lowDiceGuard: byHabit('lowDiceGuard'),
  guardThenAttack: byHabit('guardThenAttack'),
  everyTechnique: byHabit('everyTechnique'),
  planner: delver(
    (rules, fight) => ordersOf(searchRound(rules, fight, { judge: presentRound, width: WIDTH })),
    pickSensibly,
  ),
  expert: delver(expert, pickWithForesight),
  expertRandomPicks: delver(expert, pickAtRandom),
} as const;

export type DelverName = keyof typeof DELVERS;
