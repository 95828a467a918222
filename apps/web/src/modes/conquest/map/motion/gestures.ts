import type { Coord } from '@lairlands/core/conquest/map';
import { type Beat, leadOf } from './beats.ts';
import { type Actor, blowOf } from './blowOf.ts';

/** What a figure does for one event. */
export interface Gesture {
  readonly serial: number;
  readonly type: 'strike' | 'charge' | 'breathe' | 'flinch' | 'work' | 'arrive' | 'alight';
  readonly wait: number;
  /** The tile that it turns to. */
  readonly towards?: Coord;
}

const GESTURES: Partial<Record<Beat['event']['type'], Gesture['type']>> = {
  improved: 'work',
  reloaded: 'work',
  pillaged: 'work',
  plundered: 'work',
  breathed: 'breathe',
  recruited: 'arrive',
  heroReturned: 'arrive',
};

function isSame(one: Actor, other: Actor): boolean {
  const sideOf = (actor: Actor): unknown => 'side' in actor && actor.side;
  return one.at === other.at && one.kind === other.kind && sideOf(one) === sideOf(other);
}

/** The last thing that a figure did or suffered. Events name no ids, so like units of a stack act as one. */
export function gestureOf(actor: Actor, beats: readonly Beat[]): Gesture | undefined {
  for (const { serial, event, wait } of beats.toReversed()) {
    const blow = blowOf(event);
    if (blow && isSame(blow.on, actor))
      return { serial, type: 'flinch', wait: wait + leadOf(event), towards: blow.by.at };
    if (blow && isSame(blow.by, actor) && blow.delivery !== 'spread')
      return { serial, type: blow.delivery === 'charge' ? 'charge' : 'strike', wait, towards: blow.on.at };
    const doer = 'wild' in event ? event.wild : 'unit' in event && event.unit;
    if (!doer || !isSame('to' in event ? { ...doer, at: event.to } : doer, actor)) continue;
    if ('to' in event) return undefined;
    if (event.type === 'shotWide') return { serial, type: 'strike', wait, towards: event.at };
    const type = event.type === 'wildCame' && doer.kind === 'dragon' ? 'alight' : GESTURES[event.type];
    if (type) return { serial, type, wait };
  }
  return undefined;
}

/** The tile that a wild has just come from. Wilds have no ids, so its piece is a new one after each step. */
export function originOf(wild: Actor, beats: readonly Beat[]): Coord | undefined {
  for (const { event } of beats.toReversed()) {
    if (event.type === 'undone') return undefined;
    if (event.type === 'wildCame' && isSame(event.wild, wild)) return event.from;
    if (event.type === 'wildMoved' && isSame({ ...event.wild, at: event.to }, wild)) return event.wild.at;
  }
  return undefined;
}
