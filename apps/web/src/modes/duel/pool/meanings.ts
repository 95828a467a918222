import { type DuelAction, describeDuelCondition } from '@lairlands/core/duel/pool';
import type { Condition } from '@lairlands/core/fight';

/** The conditions that an action brings, and what each means at its strength. */
export function meaningsOf({ effects }: DuelAction): { condition: Condition; text: string }[] {
  return effects.flatMap((effect) =>
    effect.type === 'afflict'
      ? { condition: effect.condition, text: describeDuelCondition(effect.condition, effect.base) }
      : [],
  );
}
