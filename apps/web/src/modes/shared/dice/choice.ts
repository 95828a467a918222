import {
  type ActionId,
  type Fight,
  type FightRules,
  legalSpends,
  type Spend,
  standing,
  type Who,
} from '@lairlands/core/fight';

/** The parts of a spend that a player has chosen, in whatever order. */
export interface Choice {
  /** Its place among the dice. */
  readonly die?: number;
  readonly action?: ActionId;
  readonly target?: Who;
}

/** What a press comes to: a spend if it completes one, and the choice that is left. */
export interface Pressed {
  readonly choice: Choice;
  readonly spend?: Spend;
}

/** The spends that a choice's die and action could make: one for each monster, if it is aimed and names none. */
export function spendsOf(rules: FightRules, fight: Fight, { die, action, target }: Choice): Spend[] {
  const face = die === undefined ? undefined : fight.dice[die];
  const all = legalSpends(rules, fight).filter((spend) => spend.die === face && spend.action === action);
  const aimed = all.filter((spend) => spend.target === target);
  return aimed.length > 0 ? aimed : all;
}

/** What a die does to a fighter when no action is named: Guard for the hero, and else Attack or the only aimed action that fits. */
export function plainActionOf(
  rules: FightRules,
  fight: Fight,
  { die, target }: Choice,
): ActionId | undefined {
  if (die === undefined || target === undefined) return undefined;
  if (target === 'hero') return 'guard';
  const fitting = legalSpends(rules, fight)
    .filter((spend) => spend.die === fight.dice[die] && spend.target === target)
    .map(({ action }) => action);
  return fitting.includes('attack') || fitting.length === 1 ? fitting[0] : undefined;
}

/** A monster that has fallen is no target, and one that stands alone needs no choosing. */
export function aimed(fight: Fight, choice: Choice): Choice {
  const places = standing(fight);
  const { target } = choice;
  if (target === 'hero' || (target !== undefined && places.includes(target))) return choice;
  return { ...choice, target: places.length === 1 ? places[0] : undefined };
}

/** Spends the die if the choice leaves no doubt. Only the target that was marked `before` outlasts that. */
export function settle(rules: FightRules, fight: Fight, before: Choice, choice: Choice): Pressed {
  const [spend, other] = spendsOf(rules, fight, choice);
  if (!spend || other) return { choice };
  const kept = before.target === undefined ? undefined : (spend.target ?? before.target);
  return { spend, choice: { target: kept } };
}

export function pressDie(rules: FightRules, fight: Fight, before: Choice, die: number): Pressed {
  if (before.die === die) return { choice: { target: before.target } };
  const choice = { ...before, die };
  const fits = spendsOf(rules, fight, choice).length > 0;
  return fits ? settle(rules, fight, before, choice) : { choice: { ...choice, action: undefined } };
}

export function pressAction(rules: FightRules, fight: Fight, before: Choice, action: ActionId): Pressed {
  if (before.action === action) return { choice: { ...before, action: undefined } };
  const choice = { ...before, action };
  const fits = spendsOf(rules, fight, choice).length > 0;
  return fits ? settle(rules, fight, before, choice) : { choice: { ...choice, die: undefined } };
}

/**
 * A monster is first marked, so that the result shows before a die is spent on it. That step is left out where the
 * player has `seen` the result by pointing.
 */
export function pressFighter(
  rules: FightRules,
  fight: Fight,
  before: Choice,
  target: Who,
  seen = false,
): Pressed {
  const { die } = before;
  const sure = seen || target === 'hero' || aimed(fight, before).target === target;
  const named = target === 'hero' ? undefined : before.action;
  const action = named ?? (sure ? plainActionOf(rules, fight, { die, target }) : undefined);
  if (die !== undefined && action) return settle(rules, fight, before, { die, action, target });
  if (target === 'hero') return { choice: before };
  return { choice: { ...before, target: before.target === target ? undefined : target } };
}
