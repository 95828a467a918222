import { keysOf } from '../../../records.ts';
import { perksOf } from '../arts/perks.ts';
import { sightOf } from '../fog/sight.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { type Conquest, enemyOf, type Side, type UnitState, type Wild } from '../state.ts';
import { unitsOf } from '../units/units.ts';
import { dangerOf, wildRow, wildsOf } from '../wilds/wilds.ts';
import { enemyTurn } from './enemyTurn.ts';
import { exposureOf } from './forecast.ts';
import { leviesOf, prepared } from './preparations.ts';
import { isArmed, type Menace, type Reach, reachOfAny } from './reach.ts';

/** Damage is summed in another order than it is dealt. */
const ROUNDING = 1e-9;

/** The enemy's turn, the present or the next, with all that it could bring to bear. */
export interface Onslaught {
  /** With the arts, gifts and decree that the enemy could add first. */
  readonly turn: Conquest;
  readonly reaches: readonly Reach[];
  /** What the wilds may do when this round ends. */
  readonly maulings: readonly Menace[];
}

/**
 * Every tile that the known enemies could attack in their next turn, or the wilds when the round ends. A tile that is left out is safe from them.
 * `mover` is a unit that may be about to leave its tile, and so is not counted on to bar the way.
 */
export function threatsTo(state: Conquest, side: Side, mover?: UnitState): Set<Coord> {
  return zoneOf(onslaughtOn(state, side, mover));
}

export function zoneOf({ reaches, maulings }: Onslaught): Set<Coord> {
  return new Set([...reaches, ...maulings].flatMap(({ zone }) => [...zone]));
}

export function onslaughtOn(state: Conquest, side: Side, mover?: UnitState): Onslaught {
  return onslaughtIn(state, prepared(enemyTurn(state, side)), maulingsOf(state), mover);
}

/** In the enemy's `turn`. One enemy may clear the way for another, so their reaches grow until none does. */
export function onslaughtIn(
  state: Conquest,
  turn: Conquest,
  maulings: readonly Menace[],
  mover?: UnitState,
): Onslaught {
  const side = enemyOf(turn.active);
  const stirsFirst = turn.round > state.round;
  // A wild that takes its step first may end on either tile, and so bars neither.
  const staying = wildsOf(state).filter(({ at, to }) => !stirsFirst || at === to);
  const start = { ...turn, wilds: tableOf(staying) };

  const foes = [
    ...unitsOf(turn, enemyOf(side))
      .filter(isArmed)
      .map((unit) => [unit]),
    ...leviesOf(turn),
  ];
  const extent = (all: readonly Reach[]): number => all.reduce((sum, { stands }) => sum + stands.length, 0);
  let reaches = foes.map((units) => reachOfAny(turn, units, start));
  for (;;) {
    const known = reaches;
    reaches = foes.map((units, index) => {
      // Its own last blow ends its turn, and so opens no way for itself.
      const helpers = known.flatMap((reach, other) => (other === index ? openingOf(reach) : reach));
      const before = { turn: start, reaches: helpers, maulings: stirsFirst ? maulings : [] };
      return reachOfAny(turn, units, clearedBy(before, side, mover));
    });
    if (extent(reaches) === extent(known)) return { turn, reaches, maulings };
  }
}

export function maulingsOf(state: Conquest, groundOf = dangerOf): Menace[] {
  return wildsOf(state).map((wild) => ({
    zone: new Set(groundOf(state, wild)),
    blows: [wildRow(state, wild.kind).attack],
  }));
}

function tableOf(wilds: readonly (Wild & { readonly at: Coord })[]): Conquest['wilds'] {
  return Object.fromEntries(wilds.map((wild) => [wild.at, wild]));
}

/** The most that these could bring down on any of the tiles, before armor and cities. */
function blowsOn(tiles: readonly Coord[], menaces: readonly Menace[]): number {
  let sum = 0;
  for (const { zone, blows } of menaces)
    if (tiles.some((at) => zone.has(at))) for (const blow of blows) sum += blow;
  return sum;
}

/** Whether these together could kill the unit. */
export function mayFall(state: Conquest, unit: UnitState, menaces: readonly Menace[]): boolean {
  return blowsOn([unit.at], menaces) * exposureOf(state, unit) >= unit.hp - ROUNDING;
}

/** The most HP that the enemy could take from a wild. Under fog, any number more may be near. */
export function mostHarmTo(wild: Wild & { readonly at: Coord }, { turn, reaches }: Onslaught): number {
  if (turn.seenBy === enemyOf(turn.active)) return wild.hp;
  const banes = perksOf(turn, turn.active, 'force').filter(({ when }) => when === 'wilds');
  const harm = banes.reduce((most, { factor }) => most * factor, blowsOn([wild.at, wild.to], reaches));
  return harm >= wild.hp - ROUNDING ? wild.hp : harm;
}

/** The side's units that could be killed. Under fog, any number more enemies may be near. */
export function unitsAtRisk({ turn, reaches, maulings }: Onslaught, side: Side): UnitState[] {
  const menaces = [...reaches, ...maulings];
  return unitsOf(turn, side).filter((unit) => turn.seenBy === side || mayFall(turn, unit, menaces));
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
function clearedBy(helpers: Onslaught, side: Side, mover?: UnitState): Conquest {
  const { turn, reaches } = helpers;
  const stacks = { ...turn.stacks };
  const leaving = unitsOf(turn, side).filter(({ id }) => id === mover?.id);
  for (const unit of [...unitsAtRisk(helpers, side), ...leaving])
    stacks[unit.at] = stacks[unit.at]?.filter((id) => id !== unit.id) ?? [];
  const lairs = { ...turn.lairs };
  for (const at of [...lairsAtRisk(turn, side, reaches), ...lairsInFog(turn, side)]) delete lairs[at];
  const wilds = tableOf(wildsOf(turn).filter((wild) => mostHarmTo(wild, helpers) < wild.hp));
  return { ...turn, stacks, lairs, wilds };
}
