import type { DuelAction } from '@lairlands/core/duel/pool';
import type { Combination } from './DuelSaying.ts';

/** The Guard or damage from which a card is built around it. */
const BIG = { guard: 50, strike: 100 };

function has({ effects }: DuelAction, type: keyof typeof BIG): boolean {
  return effects.some((effect) => effect.type === type && effect.base >= BIG[type]);
}

function growsWith({ effects }: DuelAction, measure: string): boolean {
  return effects.some((effect) => effect.type === 'strike' && effect.per === measure);
}

/** Read from the cards' effects, so that a new card is known by what it does. */
export function combinationOf(first: DuelAction, second: DuelAction): Combination | undefined {
  const { effects, swift } = first;
  if (has(first, 'guard') && growsWith(second, 'guard')) return 'guardIntoBlow';
  if (effects.some((effect) => effect.type === 'bank' && second.faces.join() === String(effect.face)))
    return 'setDie';
  if (swift && growsWith(second, 'spent')) return 'extraTake';
  const opens = effects.some((effect) => effect.type === 'afflict' && effect.condition === 'open');
  return opens && has(second, 'strike') ? 'openThenHeavy' : undefined;
}
