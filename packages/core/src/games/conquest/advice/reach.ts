import { IMPROVED_FOOTING } from '../../../realm/stats.ts';
import type { Coord } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import { skillOf } from '../orders/skill.ts';
import { type Conquest, enemyOf, type UnitState } from '../state.ts';
import { mostForceOf } from '../units/modifiers.ts';
import { destinations } from '../units/movement.ts';
import { inReach, isMilitary, statsOf, unitsOf } from '../units/units.ts';
import { wildsOf } from '../wilds/wilds.ts';

/** The harm that a unit or a wild could do. */
export interface Menace {
  /** The tiles that it could attack. */
  readonly zone: ReadonlySet<Coord>;
  /** The most that each of its blows could be worth, before armor and cities. */
  readonly blows: readonly number[];
}

/** What one unit could do with a fresh turn. */
export interface Reach extends Menace {
  readonly unit: UnitState;
  /** The tiles that it could act from. */
  readonly stands: readonly Coord[];
}

export function isArmed(unit: UnitState): boolean {
  return isMilitary(unit) && unit.arrows !== 0;
}

/** The tiles that a unit could attack in a fresh turn, with one move first and no skill. */
export function strikeZone(state: Conquest, unit: UnitState): Set<Coord> {
  return zoneOf(state, unit, isArmed(unit) ? standsFrom(state, unit, unit.at) : []);
}

/** An armed unit's reach, skill included. It walks on `ground`, which may lack some obstacles of `state`. */
export function reachOf(state: Conquest, unit: UnitState, ground: Conquest): Reach {
  const blows = blowsOf(state, unit);
  const { range } = statsOf(state, unit);
  const first = standsFrom(ground, unit, unit.at);
  // Only a blow that lands earns the second move.
  const targets = blows.length > 1 ? targetsOf(state, unit) : [];
  const second = first
    .filter((from) => targets.some((at) => inReach(from, at, range)))
    .flatMap((from) => standsFrom(ground, unit, from));
  const stands = [...new Set([...first, ...second])];
  return { unit, stands, zone: zoneOf(state, unit, stands), blows };
}

/** The reach of whichever of these units comes to be. */
export function reachOfAny(state: Conquest, units: readonly UnitState[], ground: Conquest): Reach {
  return units
    .map((unit) => reachOf(state, unit, ground))
    .reduce((one, other) => ({
      unit: one.unit,
      stands: [...new Set([...one.stands, ...other.stands])],
      zone: new Set([...one.zone, ...other.zone]),
      blows: [Math.max(...one.blows, ...other.blows)],
    }));
}

function targetsOf(state: Conquest, { side }: UnitState): Coord[] {
  return [
    ...unitsOf(state, enemyOf(side)).map(({ at }) => at),
    ...wildsOf(state).flatMap(({ at, to }) => [at, to]),
  ];
}

function standsFrom(state: Conquest, unit: UnitState, at: Coord): Coord[] {
  return statsOf(state, unit).siege ? [at] : [at, ...destinations(state, { ...unit, at })];
}

function zoneOf(state: Conquest, unit: UnitState, stands: readonly Coord[]): Set<Coord> {
  const { range } = statsOf(state, unit);
  const atlas = Atlas.of(state);
  const zone = new Set<Coord>();
  for (const from of stands)
    for (const at of atlas.within(from, range)) if (inReach(from, at, range)) zone.add(at);
  return zone;
}

function blowsOf(state: Conquest, unit: UnitState): number[] {
  const force = IMPROVED_FOOTING * mostForceOf(state, unit);
  const attack = statsOf(state, unit).attack * force;
  const skill = skillOf(state, unit.side);
  const ready = unit.kind === 'hero' && state.round >= state.sides[unit.side].skillReady;
  if (!ready || skill.type !== 'strike' || unit.hp <= (skill.cost ?? 0)) return [attack];
  const damage = skill.damage * force;
  return skill.again ? [damage, attack] : [Math.max(damage, attack)];
}
