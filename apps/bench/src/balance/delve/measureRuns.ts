import { type DelverName, HABIT_NAMES } from '@lairlands/bots/delve';
import { HERO_KINDS } from '@lairlands/core/battle';
import { ACTIONS } from '@lairlands/core/fight';
import { type Measure, row } from '../Measure.ts';
import { type Estimate, exactly, median, share } from '../statistics.ts';
import type { PlayedRun } from './playRun.ts';

export function wins(runs: readonly PlayedRun[]): Estimate {
  return share(runs.map(({ result }) => Number(result === 'won')));
}

export function measureRuns(runs: readonly PlayedRun[]): Measure[] {
  const of = (name: DelverName): PlayedRun[] => runs.filter(({ delver }) => delver === name);
  const expert = of('expert');
  const dice = expert.flatMap(({ spent }) => spent);
  const won = expert.filter(({ result }) => result === 'won');
  const refused = runs.reduce((total, run) => total + run.refused, 0);
  const unfinished = runs.filter(({ result }) => !result).length;
  return [
    ...HABIT_NAMES.map((habit) =>
      row(habit, `Habit wins: ${habit}`, wins(of(habit)), [0, 0.05], { group: 'habits' }),
    ),
    row('planner', 'Planner wins', wins(of('planner')), [0.25, 0.5]),
    row('expert', 'Expert wins', wins(expert), [0.6, 0.9]),
    ...HERO_KINDS.map((kind) =>
      row(kind, `Expert wins: ${kind}`, wins(expert.filter(({ hero }) => hero === kind)), [0.55, 0.92], {
        group: 'expertByHero',
      }),
    ),
    row('expertRandomPicks', 'Expert with random picks wins', wins(of('expertRandomPicks')), [0, 0.45]),
    row('medianRounds', 'Median rounds of a won run', median(won.map(({ rounds }) => rounds)), [40, 80], {
      unit: 'number',
    }),
    row('refused', 'Refused bot commands', exactly(refused, runs.length), [0, 0], { unit: 'number' }),
    row('unfinished', 'Unfinished runs', exactly(unfinished, runs.length), [0, 0], { unit: 'number' }),
    ...ACTIONS.map((action) =>
      row(action, `Expert's dice: ${action}`, share(dice.map((each) => Number(each === action))), [0, 0.5], {
        group: 'actionShare',
      }),
    ),
  ];
}
