import {
  type ActionId,
  actionOf,
  describeAction,
  describeFaces,
  type Fight,
  type FightRules,
} from '@lairlands/core/fight';
import { endingOf } from '../dice/ending.ts';
import { hindranceOf } from '../dice/hindranceOf.ts';
import type { Hand } from './useHand.ts';

/** What a prompt says, and what it points at. */
export interface Line {
  readonly kind: 'warning' | 'lesson' | 'plain';
  readonly text: string;
  readonly at?: 'dice' | 'actions' | 'monsters' | 'guard' | 'end';
}

function warningOf(rules: FightRules, fight: Fight, fall: string): string {
  const { length } = fight.dice;
  const unspent = length > 0 ? `${length === 1 ? 'A die is' : `${length} dice are`} unspent. ` : '';
  const fatal = endingOf(rules, fight).result === 'lost' ? `You would fall, and ${fall}. ` : '';
  return `${unspent}${fatal}End the round anyway?`;
}

/** The whole text of the action in hand, and what it still needs. */
function actionText(rules: FightRules, fight: Fight, id: ActionId, sealed: boolean): string {
  const action = actionOf(rules, fight.hero, id);
  const wanted = `Choose a die (${describeFaces(action.faces)})`;
  return `${action.title}: ${describeAction(rules, action)} ${hindranceOf(fight, action, sealed) ?? wanted}.`;
}

/** What must be said of what is in hand. `fall` is what follows if the hero falls. */
export function handPrompt(
  rules: FightRules,
  fight: Fight,
  { choice: { die, action }, warned }: Hand,
  { fall, sealed }: { fall: string; sealed?: ActionId },
): Line | undefined {
  if (warned) return { kind: 'warning', text: warningOf(rules, fight, fall) };
  return action && die === undefined
    ? { kind: 'plain', text: actionText(rules, fight, action, action === sealed) }
    : undefined;
}
