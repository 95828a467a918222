import {
  type ActionId,
  actionOf,
  describeAction,
  describeFaces,
  type Fight,
  type FightRules,
  type Spend,
  standing,
} from '@lairlands/core/fight';
import { endingOf } from '../../shared/dice/ending.ts';
import { hindranceOf } from '../../shared/dice/hindranceOf.ts';
import { type Lesson, lessonOf } from './lessons.ts';
import type { Advice } from './useAdvice.ts';
import type { Hand } from './useHand.ts';

/** What a prompt says, and what it points at. */
export interface Line extends Lesson {
  readonly kind: 'warning' | 'lesson' | 'plain';
}

interface Context {
  readonly advice: Advice;
  readonly sealed: ActionId | undefined;
  /** The lessons are over. */
  readonly taught: boolean;
  /** The monsters' reply, if it was not played out. */
  readonly recap: string | undefined;
}

function warningOf(rules: FightRules, fight: Fight): string {
  const { length } = fight.dice;
  const unspent = length > 0 ? `${length === 1 ? 'A die is' : `${length} dice are`} unspent. ` : '';
  const fatal = endingOf(rules, fight).result === 'lost' ? 'You would fall, and the run would end. ' : '';
  return `${unspent}${fatal}End the round anyway?`;
}

/** The whole text of the action in hand, and what it still needs. */
function actionText(rules: FightRules, fight: Fight, id: ActionId, sealed: boolean): string {
  const action = actionOf(rules, fight.hero, id);
  const wanted = `Choose a die (${describeFaces(action.faces)})`;
  return `${action.title}: ${describeAction(rules, action)} ${hindranceOf(fight, action, sealed) ?? wanted}.`;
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
  { choice, warned }: Hand,
  { advice, sealed, taught, recap }: Context,
): Line | undefined {
  const { die, action } = choice;
  if (warned) return { kind: 'warning', text: warningOf(rules, fight) };
  if (action && die === undefined)
    return { kind: 'plain', text: actionText(rules, fight, action, action === sealed) };
  if (advice.asked) return { kind: 'plain', text: adviceText(rules, fight, advice.spends) };
  const lesson = taught ? undefined : lessonOf(rules, fight, choice);
  if (lesson) return { kind: 'lesson', ...lesson };
  const text = action ? `${actionOf(rules, fight.hero, action).title}: choose a monster.` : recap;
  return text === undefined ? undefined : { kind: 'plain', text };
}
