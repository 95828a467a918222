import type { Figure, UnitState } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { type Beat, leadOf } from './beats.ts';

/** What a unit's figure does for one event. */
export interface Gesture {
  readonly serial: number;
  readonly type: 'strike' | 'flinch' | 'work' | 'arrive';
  readonly wait: number;
  /** The tile that it turns to. */
  readonly towards?: Coord;
}

/** The last thing that a unit did or suffered. Events name no ids, so like units of a stack act as one. */
export function gestureOf(unit: UnitState, beats: readonly Beat[]): Gesture | undefined {
  const is = ({ side, kind, at }: Figure): boolean =>
    side === unit.side && kind === unit.kind && at === unit.at;
  for (const { serial, event, wait } of beats.toReversed()) {
    if (event.type === 'struck' && is(event.target))
      return { serial, type: 'flinch', wait: wait + leadOf(event), towards: event.unit.at };
    if (event.type === 'moved' && is({ ...event.unit, at: event.to })) return undefined;
    if (!('unit' in event) || !is(event.unit)) continue;
    if (event.type === 'struck') return { serial, type: 'strike', wait, towards: event.target.at };
    if (event.type === 'shotWide') return { serial, type: 'strike', wait, towards: event.at };
    if (event.type === 'improved' || event.type === 'reloaded') return { serial, type: 'work', wait };
    if (event.type === 'recruited' || event.type === 'heroReturned') return { serial, type: 'arrive', wait };
  }
  return undefined;
}
