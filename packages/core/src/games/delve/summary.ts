import type { FoeKind } from '../../fight/kinds.ts';
import type { Run } from './Run.ts';
import { delveRulesOf } from './rules/rulesets.ts';

export interface RunSummary {
  /** The rooms that were left behind. */
  readonly rooms: number;
  /** Rounds of fighting. */
  readonly rounds: number;
  readonly score: number;
  readonly met: readonly FoeKind[];
}

/** A run that ends in a fight scores that room by the share of the monsters' HP that is gone. */
export function summaryOf(run: Run): RunSummary {
  const { score } = delveRulesOf(run);
  const { stage, visits, result, hero } = run;
  const foes = stage.type === 'fight' && result !== 'won' ? stage.fight.foes : undefined;
  const cleared = foes ? visits.slice(0, -1) : visits;
  const total = (key: 'hp' | 'maxHP'): number => foes?.reduce((sum, foe) => sum + foe[key], 0) ?? 1;
  return {
    rooms: cleared.length,
    rounds: visits.reduce((sum, { rounds }) => sum + rounds, 0),
    score:
      score.room * cleared.length +
      score.hard * cleared.filter(({ kind }) => kind === 'hard').length +
      Math.floor((score.room - 1) * (1 - total('hp') / total('maxHP'))) +
      (result === 'won' ? score.win + hero.hp : 0),
    met: [...new Set(visits.flatMap((visit) => visit.foes))],
  };
}
