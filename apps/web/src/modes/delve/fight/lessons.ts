import { type Fight, type FightRules, legalSpends } from '@lairlands/core/fight';
import type { Choice } from '../../shared/dice/choice.ts';
import { endingOf } from '../../shared/dice/ending.ts';
import type { Line } from '../../shared/fight/handPrompt.ts';

/** A prompt of the first fight, and what it points at. */
type Lesson = Omit<Line, 'kind'>;

/** The prompts follow the player through so many rounds. */
export const ROUNDS_TAUGHT = 2;

/** The next thing to learn, by what the player has done in this round and holds in hand. */
export function lessonOf(rules: FightRules, fight: Fight, { die, action }: Choice): Lesson | undefined {
  if (fight.round > ROUNDS_TAUGHT) return undefined;
  if (die !== undefined && action)
    return { text: 'Now choose a monster. Each bar shows what it would leave.', at: 'monsters' };
  if (legalSpends(rules, fight).length === 0)
    return { text: 'End the round. The monsters move, and you roll again.', at: 'end' };
  const fresh = fight.spent.length === 0;
  if (fresh && fight.round === 1)
    return die === undefined
      ? { text: 'The dice are rolled first, and you spend them. Take one.', at: 'dice' }
      : { text: 'Give it to an action. Each card shows exactly what it would do.', at: 'actions' };
  if (fresh)
    return { text: 'Every monster has a trick. Tap any label to have it explained.', at: 'monsters' };
  const { cost } = endingOf(rules, fight);
  if (cost > 0 && fight.hero.guard === 0)
    return {
      text: `A monster’s next move is over its head. You would lose ${cost} HP: a die on Guard stops some.`,
      at: 'guard',
    };
  return { text: 'Spend the rest as you like. Undo takes a die back.', at: 'dice' };
}
