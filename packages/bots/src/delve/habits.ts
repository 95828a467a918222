import { keysOf } from '@lairlands/core';
import { costOfEnding, type Fight, type FightRules, legalSpends, type Spend } from '@lairlands/core/fight';

/** Chooses among the legal spends, which come with the highest dice and the weakest monsters first. */
type Habit = (spends: readonly Spend[], threatened: boolean) => Spend | undefined;

const on =
  (id: Spend['action']) =>
  ({ action }: Spend): boolean =>
    action === id;

const attack: Habit = (spends) => spends.find(on('attack')) ?? spends.find(on('guard'));

const HABITS = {
  alwaysAttack: attack,
  lowDiceGuard: (spends, threatened) =>
    (threatened ? spends.find(({ action, die }) => action === 'guard' && die <= 3) : undefined) ??
    attack(spends, threatened),
  guardThenAttack: (spends, threatened) =>
    (threatened ? spends.findLast(on('guard')) : undefined) ?? attack(spends, threatened),
  everyTechnique: (spends, threatened) => {
    const special = spends.filter(({ action }) => action !== 'attack' && action !== 'guard');
    return special.find(({ die }) => die === special.at(-1)?.die) ?? attack(spends, threatened);
  },
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;

export const HABIT_NAMES: readonly HabitName[] = keysOf(HABITS);

/** Undefined when the habit ends the round. */
export function spendByHabit(habit: HabitName, rules: FightRules, fight: Fight): Spend | undefined {
  const hpOf = ({ target }: Spend): number => (target === undefined ? 0 : (fight.foes[target]?.hp ?? 0));
  const spends = legalSpends(rules, fight).sort((a, b) => b.die - a.die || hpOf(a) - hpOf(b));
  return HABITS[habit](spends, costOfEnding(rules, fight) > fight.hero.poisoned);
}
