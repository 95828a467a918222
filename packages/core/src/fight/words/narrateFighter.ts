import { capitalised, counted, type Subject, says } from '../../grammar.ts';
import type { Cause, FighterEvent } from '../events.ts';
import type { Who } from '../Fight.ts';
import { isCountedInRounds } from '../fighters.ts';

type Naming = (who: Who) => Subject;

const CAUSES: Record<Exclude<Cause, Who | 'price'>, string> = {
  burning: 'Fire burns',
  poisoned: 'Poison hurts',
  barbed: 'Barbs cut',
  spill: 'The blow goes on into',
};

function narrateHurt(
  { who, by, lost, blocked, hp }: FighterEvent & { type: 'hurt' },
  subjectOf: Naming,
): string {
  const victim = subjectOf(who);
  if (by === 'price') return `${says(victim, 'pay')} ${lost} HP (${hp} left).`;
  const deed = by === 'hero' || typeof by === 'number' ? says(subjectOf(by), 'hit') : CAUSES[by];
  if (lost === 0 && blocked > 0) return `${deed} ${victim.name}, and Guard stops all ${blocked}.`;
  return `${deed} ${victim.name} for ${lost} (${blocked ? `${blocked} stopped, ` : ''}${hp} left).`;
}

/** `span` is what Open, Weak and Stunned are counted in. */
export function narrateFighter(event: FighterEvent, subjectOf: Naming, span: 'round' | 'take'): string {
  const subject = subjectOf(event.who);
  switch (event.type) {
    case 'hurt':
      return narrateHurt(event, subjectOf);
    case 'guarded':
      return `${says(subject, 'gain')} ${event.amount} Guard.`;
    case 'regained':
      return `${says(subject, 'regain')} ${event.amount} HP (${event.hp}).`;
    case 'afflicted': {
      const { condition, total } = event;
      const amount = isCountedInRounds(condition) ? `for ${counted(total, span)}` : `(${total})`;
      return `${says(subject, 'are', 'is')} ${capitalised(condition)} ${amount}.`;
    }
  }
}
