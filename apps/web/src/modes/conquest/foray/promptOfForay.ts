import { type Conquest, rulesOf, whyNot } from '@lairlands/core/conquest';
import { forayRulesOf } from '@lairlands/core/conquest/orders';
import { type Fight, legalSpends } from '@lairlands/core/fight';
import { handPrompt, type Line } from '../../shared/fight/handPrompt.ts';
import type { Hand } from '../../shared/fight/useHand.ts';

export function describeRounds(state: Conquest): string {
  return `A hero next to a lair may fight ${rulesOf(state).fight.rounds} rounds a turn, and the monster keeps its wounds.`;
}

function nextStepOf(state: Conquest, fight: Fight, { choice }: Hand): string | undefined {
  if (legalSpends(forayRulesOf(state).cards, fight).length === 0)
    return fight.round < rulesOf(state).fight.rounds
      ? 'End the round. The monster moves, and you roll again.'
      : 'End the round. The monster moves, and you return to the map.';
  if (fight.spent.length > 0) return undefined;
  if (choice.die !== undefined) return 'Give it to an action. Each card shows what it would do.';
  return whyNot(state, { type: 'withdraw' })
    ? 'Take a die, and give it to an action. Only Attack and Guard take several a round.'
    : 'Spend these dice, or withdraw before the monster moves again.';
}

/** A Conquest may be a player's first fight with dice, so it always says what comes next. */
export function promptOfForay(state: Conquest, fight: Fight, hand: Hand, lesson?: Line): Line | undefined {
  const fall = `be out for ${rulesOf(state).heroReturn.wait} turns`;
  const text = nextStepOf(state, fight, hand);
  const { cards } = forayRulesOf(state);
  return (
    handPrompt(cards, fight, hand, { fall }) ??
    (legalSpends(cards, fight).length > 0 ? lesson : undefined) ??
    (text ? { kind: 'plain', text } : undefined)
  );
}
