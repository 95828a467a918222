import { isTableEvent } from '@lairlands/core';
import type { PoolDuelEvent } from '@lairlands/core/duel/pool';
import type { PoolState } from '../editions.ts';

/** A take, and all that came of it at one stroke. */
export interface Told {
  /** Its place in the chronicle. */
  readonly serial: number;
  readonly take: PoolDuelEvent & { type: 'taken' };
  readonly events: readonly PoolDuelEvent[];
  /** The clock made it. */
  readonly late: boolean;
}

const AFTER_A_TAKE = ['poolRolled', 'lastPoolEnded', 'boutEnded', 'draftBegan', 'drafted'];

/** The takes of a chronicle, `from` a place in it. */
export function takesIn(chronicle: PoolState['chronicle'], from = 0): Told[] {
  const takes: Told[] = [];
  let events: PoolDuelEvent[] | undefined;
  for (const [offset, event] of chronicle.slice(from).entries()) {
    const serial = from + offset;
    if (isTableEvent(event) || AFTER_A_TAKE.includes(event.type)) events = undefined;
    else if (event.type !== 'taken') events?.push(event);
    else {
      events = [];
      takes.push({ serial, take: event, events, late: chronicle[serial - 1]?.type === 'timedOut' });
    }
  }
  return takes;
}
