import { isTableEvent, type MatchEvent } from '@lairlands/core';
import type { ConquestEvent, Sighting } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';

/** The events of the map, without those of the table around it. */
export function chronicleOf(events: readonly MatchEvent<'conquest'>[]): ConquestEvent[] {
  return events.filter((event): event is ConquestEvent => !isTableEvent(event));
}

/** Where an eye should go for an event. */
export function sceneOf(event: MatchEvent | Sighting): Coord | undefined {
  if (event.type === 'rested' || event.type === 'rewarded') return undefined;
  if ('to' in event) return event.to;
  if ('target' in event && typeof event.target === 'object') return event.target.at;
  if ('wild' in event) return event.wild.at;
  if ('at' in event) return event.at;
  return 'unit' in event ? event.unit.at : undefined;
}
