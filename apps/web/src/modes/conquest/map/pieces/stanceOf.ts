import type { Arm, Conquest, UnitState, WildKind } from '@lairlands/core/conquest';
import { type Coord, coordAt, xOf, yOf } from '@lairlands/core/conquest/map';
import { hasMonster, TRAITS, unitsAt } from '@lairlands/core/conquest/units';

/** Where on its tile a unit stands, in pixels from the middle, and how large. */
export interface Stance {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** Its place in its side's stack. The first has the badges. */
  readonly rank: number;
  /** The second peeps out behind the first, unless it would hide a city. */
  readonly shown: boolean;
  readonly stack: number;
}

/** Who stands at the front of a stack, from the least likely on. */
const RANKS: readonly Arm[] = ['civilian', 'engine', 'bow', 'spear', 'foot', 'horse', 'hero'];

export function sizeOfWild(kind: WildKind): number {
  return kind === 'dragon' ? 1.38 : 0.76;
}

export function hasFigure(state: Conquest, at: Coord): boolean {
  return at in state.stacks || hasMonster(state, at);
}

/** How far a figure steps aside for one that is just behind or before it. */
export function asideInFile(state: Conquest, at: Coord): number {
  const inFile = [-1, 1].some((step) => hasFigure(state, coordAt(xOf(at), yOf(at) + step)));
  return inFile ? (yOf(at) % 2 ? 15 : -15) : 0;
}

/** A unit makes room for an enemy on its tile, for a building on it or behind it, and for a figure just behind or before it. */
export function stanceOf(state: Conquest, unit: UnitState, selected: UnitState | undefined): Stance {
  const { at, side } = unit;
  const here = unitsAt(state, at);
  const worth = (each: UnitState): number =>
    each === selected
      ? RANKS.length
      : RANKS.indexOf(TRAITS[each.kind].arm) + (TRAITS[each.kind].action === 'found' ? 0.5 : 0);
  const friends = here.filter((each) => each.side === side).sort((a, b) => worth(b) - worth(a));
  const rank = friends.indexOf(unit);
  const aside = asideInFile(state, at);

  let [x, y, scale] = [0, 12, unit.kind === 'hero' ? 1.08 : 1];
  if (friends.length < here.length) [x, scale] = [side === 'blue' ? -24 : 24, scale * 0.8];
  else if (at in state.cities || at in state.shrines) [x, y, scale] = [30, 8, scale * 0.8];
  else if (coordAt(xOf(at), yOf(at) - 1) in state.cities) [x, y, scale] = [-14, 17, scale * 0.88];
  else if (aside) [x, scale] = [aside, scale * 0.94];
  else if (friends.length > 1) x = 10;
  const shown = rank === 0 || (rank === 1 && !(at in state.cities));
  return rank === 0
    ? { x, y, scale, rank, shown, stack: friends.length }
    : { x: x - 30, y: y - 12, scale: scale * 0.8, rank, shown, stack: friends.length };
}
