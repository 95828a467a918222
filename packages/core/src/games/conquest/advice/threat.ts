import { keysOf } from '../../../records.ts';
import { sightOf } from '../fog/sight.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { type Conquest, enemyOf, type Side, type UnitState } from '../state.ts';
import { unitsOf } from '../units/units.ts';
import { dangerOf, wildsOf } from '../wilds/wilds.ts';
import { enemyTurn } from './enemyTurn.ts';
import { exposureOf } from './forecast.ts';
import { isArmed, type Reach, reachOf } from './reach.ts';

/** Damage is summed in another order than it is dealt. */
const ROUNDING = 1e-9;

/**
 * Every tile that the known enemies could attack in their next turn, or the wilds when the round ends. A tile that is left out is safe from them.
 * `mover` is a unit that may be about to leave its tile, and so is not counted on to bar the way.
 */
export function threatsTo(state: Conquest, side: Side, mover?: UnitState): Set<Coord> {
  const reaches = enemyReaches(enemyTurn(state, side), side, mover);
  return new Set([
    ...reaches.flatMap(({ zone }) => [...zone]),
    ...wildsOf(state).flatMap((wild) => dangerOf(state, wild)),
  ]);
}

/** The reach of each enemy on turn. One may clear the way for another, so they grow until none does. */
export function enemyReaches(state: Conquest, side: Side, mover?: UnitState): Reach[] {
  const extent = (all: readonly Reach[]): number => all.reduce((sum, { stands }) => sum + stands.length, 0);
  let reaches = unitsOf(state, enemyOf(side))
    .filter(isArmed)
    .map((unit) => reachOf(state, unit, state));
  for (;;) {
    const known = reaches;
    reaches = known.map((reach) => {
      // Its own last blow ends its turn, and so opens no way for itself.
      const helpers = [...known.filter((other) => other !== reach), ...openingOf(reach)];
      return reachOf(state, reach.unit, clearedBy(state, side, helpers, mover));
    });
    if (extent(reaches) === extent(known)) return reaches;
  }
}

/** Whether these enemies together could kill the unit. Under fog, any number more may be near. */
export function mayFall(state: Conquest, unit: UnitState, reaches: readonly Reach[]): boolean {
  if (state.seenBy === unit.side) return true;
  const blows = reaches.flatMap(({ zone, blows }) => (zone.has(unit.at) ? blows : []));
  return blows.reduce((sum, blow) => sum + blow, 0) * exposureOf(state, unit) >= unit.hp - ROUNDING;
}

/** The lairs that the enemy's hero could fight. One that fog hides may be anywhere. */
export function lairsAtRisk(state: Conquest, side: Side, reaches: readonly Reach[]): Coord[] {
  const enemy = enemyOf(side);
  const isHidden =
    state.seenBy === side &&
    state.sides[enemy].heroReturns === undefined &&
    !unitsOf(state, enemy).some(({ kind }) => kind === 'hero');
  const stands = reaches.find(({ unit }) => unit.kind === 'hero')?.stands ?? [];
  return openLairs(state).filter((at) => isHidden || stands.some((from) => stepsBetween(from, at) === 1));
}

/** The lairs that are only remembered, and may have become the enemy's shrines. */
export function lairsInFog(state: Conquest, side: Side): Coord[] {
  return state.seenBy === side ? openLairs(state).filter((at) => !sightOf(state, side).has(at)) : [];
}

function openLairs({ lairs, round }: Conquest): Coord[] {
  return keysOf(lairs).filter((at) => (lairs[at]?.opens ?? Infinity) <= round);
}

/** What a unit can do before its last move. It stands nowhere, since a fight would end its turn. */
function openingOf(reach: Reach): Reach[] {
  return reach.blows.length > 1 ? [{ ...reach, stands: [], blows: reach.blows.slice(0, -1) }] : [];
}

/** The map without the guards and monsters that may be gone when an enemy walks. */
function clearedBy(state: Conquest, side: Side, helpers: readonly Reach[], mover?: UnitState): Conquest {
  const stacks = { ...state.stacks };
  for (const unit of unitsOf(state, side)) {
    if (unit.id === mover?.id || mayFall(state, unit, helpers))
      stacks[unit.at] = stacks[unit.at]?.filter((id) => id !== unit.id) ?? [];
  }
  const lairs = { ...state.lairs };
  for (const at of [...lairsAtRisk(state, side, helpers), ...lairsInFog(state, side)]) delete lairs[at];
  return { ...state, stacks, lairs };
}
