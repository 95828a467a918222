import { type Conquest, enemyOf, rulesOf, type Side, type UnitState } from '@lairlands/core/conquest';
import { stepsBetween } from '@lairlands/core/conquest/map';
import { fullHP, isMilitary, isOccupied, statsOf, unitsOf } from '@lairlands/core/conquest/units';
import { sum } from '../model.ts';
import { amountsOf, type ConquestTerm, leadIn, type Measure, meansTerm, termOf, worthOf } from './terms.ts';
import { shareWaiting, turnsToBegin } from './turns.ts';

type Armies = Readonly<Record<Side, readonly UnitState[]>>;

/** A unit bears on a capital from within this many steps, and more from nearer. */
const NEAR = 4;

/** Whoever has just played looks better than they are, so the orders and blows that are still to come count too. */
function turnTerms(state: Conquest, armies: Armies): ConquestTerm[] {
  const { active } = state;
  const engaged = (side: Side): UnitState[] =>
    armies[side].filter((unit) => {
      const { moves, range } = statsOf(state, unit);
      return armies[enemyOf(side)].some(({ at }) => stepsBetween(unit.at, at) <= moves + range);
    });
  const force = (units: readonly UnitState[]): number => sum(units, (unit) => statsOf(state, unit).attack);
  // From a half as blue's turn begins, through 0, to minus a half when all have had their orders.
  const edgeOf = (units: readonly UnitState[]): number =>
    (active === 'blue' ? 1 : -1) * (shareWaiting(units) - 0.5);
  const own = engaged(active);
  const clash = Math.sqrt(force(own) * force(engaged(enemyOf(active))));
  return [
    { factor: 'turn', value: edgeOf(unitsOf(state, active)), amounts: [] },
    { factor: 'initiative', value: (edgeOf(own) * clash) / 100, amounts: [] },
  ];
}

function capitalTerms(state: Conquest, armies: Armies): ConquestTerm[] {
  const { lastRound, siegeTurns } = rulesOf(state);
  const turnsNeeded: Measure = (side) => siegeTurns - state.sides[enemyOf(side)].siege;
  const hasTime = (side: Side): boolean => turnsToBegin(state, side, lastRound) >= turnsNeeded(side);
  const siege: Measure = (side) => {
    const { capital, siege } = state.sides[enemyOf(side)];
    return hasTime(side) && isOccupied(state, capital, enemyOf(side)) ? 1 + siege : 0;
  };
  const nearness = (unit: UnitState, owner: Side): number =>
    Math.max(0, 1 - stepsBetween(unit.at, state.sides[owner].capital) / (NEAR + 1));
  const weightAt = (side: Side, owner: Side): number =>
    sum(armies[side], (unit) => worthOf(state, unit) * nearness(unit, owner));
  const threat: Measure = (side) =>
    hasTime(side)
      ? Math.max(0, weightAt(side, enemyOf(side)) - weightAt(enemyOf(side), enemyOf(side)) / 2)
      : 0;
  const near: Measure = (side) => armies[side].filter((unit) => nearness(unit, enemyOf(side)) > 0).length;
  return [
    { factor: 'siege', value: leadIn(siege), amounts: amountsOf(turnsNeeded) },
    { factor: 'threat', value: leadIn(threat) / 100, amounts: amountsOf(near) },
  ];
}

export function warTerms(state: Conquest): ConquestTerm[] {
  const armyOf = (side: Side): UnitState[] => unitsOf(state, side).filter(isMilitary);
  const armies = { blue: armyOf('blue'), red: armyOf('red') };
  const soldiers = (side: Side): UnitState[] => armies[side].filter(({ kind }) => kind !== 'hero');
  const ofHero =
    (measure: (hero: UnitState) => number): Measure =>
    (side) =>
      sum(armies[side], (unit) => (unit.kind === 'hero' ? measure(unit) : 0));
  return [
    meansTerm(
      'army',
      (side) => sum(soldiers(side), (unit) => worthOf(state, unit)),
      amountsOf((side) => soldiers(side).length),
    ),
    {
      factor: 'hero',
      value: leadIn(ofHero((hero) => worthOf(state, hero))) / 100,
      amounts: amountsOf(
        ofHero(({ hp }) => hp),
        ofHero((hero) => fullHP(state, hero)),
      ),
    },
    termOf('lairs', 1, (side) => state.sides[side].level ?? 0),
    ...turnTerms(state, armies),
    ...capitalTerms(state, armies),
  ];
}
