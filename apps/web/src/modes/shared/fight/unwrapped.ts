import type { MatchEvent } from '@lairlands/core';

/** A Conquest wraps each event of a fight, to say whose it is and where. */
export function unwrapped(event: MatchEvent): MatchEvent {
  return event.type === 'diced' ? event.blow : event;
}
