import type { Run } from './Run.ts';
import { delveRulesOf } from './rules/rulesets.ts';

export interface RunSummary {
  /** The rooms that were left behind. */
  readonly rooms: number;
  /** Rounds of fighting. */
  readonly rounds: number;
  readonly score: number;
  /** What the score is the sum of. `wounds` is for the fight in which the run ended, and `hp` for a winner's. */
  readonly points: Readonly<Record<'rooms' | 'hard' | 'wounds' | 'win' | 'hp', number>>;
}

/** A run that ends in a fight scores that room by the share of the monsters' HP that is gone. */
export function summaryOf(run: Run): RunSummary {
  const { score } = delveRulesOf(run);
  const { stage, visits, result, hero } = run;
  const foes = stage.type === 'fight' && result !== 'won' ? stage.fight.foes : undefined;
  const cleared = foes ? visits.slice(0, -1) : visits;
  const total = (key: 'hp' | 'maxHP'): number => foes?.reduce((sum, foe) => sum + foe[key], 0) ?? 1;
  const points = {
    rooms: score.room * cleared.length,
    hard: score.hard * cleared.filter(({ kind }) => kind === 'hard').length,
    wounds: Math.floor((score.room - 1) * (1 - total('hp') / total('maxHP'))),
    win: result === 'won' ? score.win : 0,
    hp: result === 'won' ? hero.hp : 0,
  };
  return {
    rooms: cleared.length,
    rounds: visits.reduce((sum, { rounds }) => sum + rounds, 0),
    score: Object.values(points).reduce((sum, each) => sum + each),
    points,
  };
}
