import {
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
import type { Hand } from './useHand.ts';

export function warningOf(rules: FightRules, fight: Fight): string {
  const { length } = fight.dice;
  const unspent = length > 0 ? `${length === 1 ? 'A die is' : `${length} dice are`} unspent. ` : '';
  const fatal = endingOf(rules, fight).result === 'lost' ? 'You would fall, and the run would end. ' : '';
  return `${unspent}${fatal}End the round anyway?`;
}

/** The whole text of the action in hand, and what it still needs. */
export function promptOf(
  rules: FightRules,
  fight: Fight,
  { choice }: Hand,
  sealed: boolean,
): string | undefined {
  if (!choice.action) return undefined;
  const action = actionOf(rules, fight.hero, choice.action);
  if (choice.die !== undefined) return `${action.title}: choose a monster.`;
  const wanted = `Choose a die (${describeFaces(action.faces)})`;
  return `${action.title}: ${describeAction(rules, action)} ${hindranceOf(fight, action, sealed) ?? wanted}.`;
}

export function adviceText(rules: FightRules, fight: Fight, spends: readonly Spend[] | undefined): string {
  if (!spends) return 'Thinking…';
  const steps = spends.map(({ die, action, target }) => {
    const foe = target === undefined || standing(fight).length === 1 ? undefined : fight.foes[target];
    return `${die} on ${actionOf(rules, fight.hero, action).title}${foe ? ` at ${foe.name}` : ''}`;
  });
  return `Hint: ${steps.join(', then ') || 'end the round'}.`;
}
