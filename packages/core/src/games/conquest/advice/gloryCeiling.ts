import { sure } from '../../../records.ts';
import { whyNotFound } from '../economy/cities.ts';
import { spoilsOf } from '../economy/income.ts';
import { sightOf } from '../fog/sight.ts';
import { xOf, yOf } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type Side, type UnitState } from '../state.ts';
import { gloryForKill } from '../units/combat.ts';
import { unitsOf } from '../units/units.ts';
import { enemyTurn } from './enemyTurn.ts';
import { enemyReaches, lairsAtRisk, lairsInFog, mayFall } from './threat.ts';

/** An income that has grown evenly from nothing is twice its mean. */
const PRESENT_TO_MEAN = 2;

/** No less than the glory that the enemy can have when its turn, the present or the next, ends. */
export function gloryCeiling(state: Conquest, side: Side): number {
  return gloryIfFogHides(state, side, Infinity);
}

/** The same, with no more hidden income than the enemy's glory so far makes believable. */
export function likelyCeiling(state: Conquest, side: Side): number {
  const pace = state.sides[enemyOf(side)].glory / state.round;
  return gloryIfFogHides(state, side, Math.ceil(pace * PRESENT_TO_MEAN));
}

function gloryIfFogHides(state: Conquest, side: Side, most: number): number {
  const turn = enemyTurn(state, side);
  const unseen =
    state.active === side && state.seenBy === side ? Math.min(most, hiddenIncome(state, side)) : 0;
  return turn.sides[enemyOf(side)].glory + unseen + gloryOfDeeds(turn, side) + gloryAtStake(state, side);
}

/** What the enemy gains if the side's hero falls in the fight that it is in. */
export function gloryAtStake(state: Conquest, side: Side): number {
  return state.fight && state.active === side ? rulesOf(state).glory.fallenHero : 0;
}

function gloryOfDeeds(turn: Conquest, side: Side): number {
  const reaches = enemyReaches(turn, side);
  const blows = turn.seenBy === side ? Infinity : reaches.flatMap((reach) => reach.blows).length;
  const worth = (unit: UnitState): number =>
    gloryForKill(turn, unit) + (unit.kind === 'hero' ? rulesOf(turn).glory.fallenHero : 0);
  const kills = unitsOf(turn, side)
    .filter((unit) => mayFall(turn, unit, reaches))
    .map(worth)
    .sort((a, b) => b - a)
    .slice(0, blows);
  const lairs = lairsAtRisk(turn, side, reaches).map(
    (at) => spoilsOf(turn, sure(turn.lairs[at], 'a lair').monster.kind).glory,
  );
  return kills.reduce((sum, glory) => sum + glory, 0) + Math.max(0, ...lairs);
}

function hiddenIncome(state: Conquest, side: Side): number {
  const { shrine, city } = rulesOf(state).glory;
  return lairsInFog(state, side).length * shrine + roomForCities(state, side) * city;
}

/** No square as wide as the cities' spacing holds two, so any grid of them caps how many the fog can hide. */
function roomForCities(state: Conquest, side: Side): number {
  const sight = sightOf(state, side);
  const sites = Atlas.of(state).tiles.filter((at) => !sight.has(at) && !whyNotFound(state, at, side));
  const { citySpacing } = rulesOf(state);
  const shifts = Array.from({ length: citySpacing }, (_, shift) => shift);
  const band = (place: number, shift: number): number => Math.floor((place + shift) / citySpacing);
  const squares = (dx: number, dy: number): number =>
    new Set(sites.map((at) => `${band(xOf(at), dx)},${band(yOf(at), dy)}`)).size;
  return Math.min(...shifts.flatMap((dx) => shifts.map((dy) => squares(dx, dy))));
}
