import type { Blow } from './blows.ts';
import type { Who } from './Combatant.ts';

/** A blow in a word or a number, over the fighter that it befell. */
export interface Mark {
  readonly kind: 'wound' | 'mend' | 'dodge' | 'block' | 'skill' | 'extraTurn' | 'caught';
  readonly text: string;
}

export function markOn(who: Who, blow: Blow): Mark | undefined {
  // A miss is told of the one who swung, and shown on the one who dodged.
  if (!('who' in blow) || (blow.who === who) === (blow.type === 'missed')) return undefined;
  switch (blow.type) {
    case 'wounded':
    case 'paid':
      return { kind: 'wound', text: `−${blow.amount}` };
    case 'healed':
      return { kind: 'mend', text: blow.amount > 0 ? `+${blow.amount}` : 'Full health' };
    case 'skillUsed':
      return { kind: 'skill', text: blow.skill };
    case 'missed':
      return { kind: 'dodge', text: 'Dodged' };
    case 'blocked':
      return { kind: 'block', text: 'Blocked' };
    case 'extraTurn':
      return { kind: 'extraTurn', text: 'Extra turn' };
    case 'caught':
      return { kind: 'caught', text: 'Caught' };
  }
}
