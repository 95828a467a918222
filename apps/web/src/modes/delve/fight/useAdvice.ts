import type { Fight, FightRules, Spend } from '@lairlands/core/fight';
import { useState } from 'react';
import { useWorkerResult } from '../../../worker/useWorkerResult.ts';

export interface Advice {
  readonly asked: boolean;
  /** The best spends from here, once they are known. */
  readonly spends: readonly Spend[] | undefined;
  toggle(): void;
}

/** A hint lasts for the round in which it is asked for, and follows the dice as they are spent. It needs a run that is `hinted`. */
export function useAdvice(rules: FightRules, fight: Fight, hinted: boolean): Advice {
  const [round, setRound] = useState<number>();
  const asked = round === fight.round;
  const wanted = asked && hinted && fight.unrolled === 0;
  const { answer, stale } = useWorkerResult('adviseRound', wanted ? [rules, fight] : undefined);
  return {
    asked,
    spends: stale ? undefined : answer,
    toggle: () => setRound(asked ? undefined : fight.round),
  };
}
