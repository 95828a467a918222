import {
  foreseeTake,
  heroAt,
  isSettled,
  legalTakes,
  type PoolDuel,
  type PoolDuelRules,
  type PoolDuelStep,
  type Take,
} from '@lairlands/core/duel/pool';

export const PUPIL = 0;
export const RIVAL = 1;

/** A take of the pupil's with the rival's answers to it. */
export interface Exchange {
  readonly before: PoolDuel;
  readonly take: Take;
  readonly answers: readonly Take[];
  /** The pupil's take, and then each answer. */
  readonly steps: readonly PoolDuelStep[];
  readonly after: PoolDuel;
}

/** All the rival's thinking: what leaves the pupil least. */
function hardestBlow(rules: PoolDuelRules, duel: PoolDuel): Take {
  const leftBy = (take: Take): number => {
    const { hp, guard } = heroAt(foreseeTake(rules, duel, take).duel, PUPIL);
    return hp > 0 ? hp + guard : 0;
  };
  return legalTakes(rules, duel).reduce((best, take) => (leftBy(take) <= leftBy(best) ? take : best));
}

/** It never goes past the pool, so it needs no dice. */
export function exchange(rules: PoolDuelRules, before: PoolDuel, take: Take): Exchange {
  let step = foreseeTake(rules, before, take);
  const steps = [step];
  const answers: Take[] = [];
  while (step.duel.active === RIVAL && !isSettled(rules, step.duel)) {
    const answer = hardestBlow(rules, step.duel);
    step = foreseeTake(rules, step.duel, answer);
    answers.push(answer);
    steps.push(step);
  }
  return { before, take, answers, steps, after: step.duel };
}

export function hpLostIn({ before, after }: Exchange, seat = PUPIL): number {
  return heroAt(after, seat).lost - heroAt(before, seat).lost;
}
