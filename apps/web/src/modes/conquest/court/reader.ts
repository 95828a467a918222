import { capitalised } from '@lairlands/core';
import { type Conquest, enemyOf, SIDES, type Side } from '@lairlands/core/conquest';

/** A position and who is looking at it. */
export interface Reading {
  readonly state: Conquest;
  /** Undefined for a spectator. */
  readonly reader: Side | undefined;
}

/** From left to right, as in the bar. */
export function sidesFor(reader: Side | undefined): readonly [Side, Side] {
  return reader ? [reader, enemyOf(reader)] : SIDES;
}

export function nameOf(side: Side, reader: Side | undefined): string {
  return side === reader ? 'You' : capitalised(side);
}

/** "You lead" or "Red leads". */
export function sideDoes(side: Side, reader: Side | undefined, verb: string): string {
  return `${nameOf(side, reader)} ${verb}${side === reader ? '' : 's'}`;
}

/** Whether fog hides some of what a side has. */
export function isVeiled({ seenBy }: Conquest, side: Side): boolean {
  return seenBy !== undefined && seenBy !== side;
}
