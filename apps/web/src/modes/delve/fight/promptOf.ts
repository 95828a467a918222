import {
  type ActionId,
  actionOf,
  type Fight,
  type FightRules,
  type Spend,
  standing,
} from '@lairlands/core/fight';
import { handPrompt, type Line } from '../../shared/fight/handPrompt.ts';
import type { Hand } from '../../shared/fight/useHand.ts';
import { lessonOf } from './lessons.ts';
import type { Advice } from './useAdvice.ts';

interface Context {
  readonly advice: Advice;
  readonly sealed: ActionId | undefined;
  /** The lessons are over. */
  readonly taught: boolean;
  /** The monsters' reply, if it was not played out. */
  readonly recap: string | undefined;
}

function adviceText(rules: FightRules, fight: Fight, spends: readonly Spend[] | undefined): string {
  if (!spends) return 'Thinking…';
  const steps = spends.map(({ die, action, target }) => {
    const foe = target === undefined || standing(fight).length === 1 ? undefined : fight.foes[target];
    return `${die} on ${actionOf(rules, fight.hero, action).title}${foe ? ` at ${foe.name}` : ''}`;
  });
  return `Hint: ${steps.join(', then ') || 'end the round'}.`;
}

/** The most pressing thing to say to a player who is choosing. */
export function promptOf(
  rules: FightRules,
  fight: Fight,
  hand: Hand,
  { advice, sealed, taught, recap }: Context,
): Line | undefined {
  const { choice } = hand;
  const { action } = choice;
  const pressing = handPrompt(rules, fight, hand, { fall: 'the run would end', sealed });
  if (pressing) return pressing;
  if (advice.asked) return { kind: 'plain', text: adviceText(rules, fight, advice.spends) };
  const lesson = taught ? undefined : lessonOf(rules, fight, choice);
  if (lesson) return { kind: 'lesson', ...lesson };
  const text = action ? `${actionOf(rules, fight.hero, action).title}: choose a monster.` : recap;
  return text === undefined ? undefined : { kind: 'plain', text };
}
