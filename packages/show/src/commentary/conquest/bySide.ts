import type { Conquest, Side, UnitState } from '@lairlands/core/conquest';
import { isMilitary, unitsOf } from '@lairlands/core/conquest/units';
import type { BySide } from './ConquestSaying.ts';

export function bySide(count: (side: Side) => number): BySide {
  return { blue: count('blue'), red: count('red') };
}

export function gloryOf({ sides }: Conquest): BySide {
  return bySide((side) => sides[side].glory);
}

export function armyOf(state: Conquest, side: Side): UnitState[] {
  return unitsOf(state, side).filter(isMilitary);
}
