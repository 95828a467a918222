import type { UnitId, UnitState } from '@lairlands/core/conquest';
import { citiesOf, isCapital, shrinesOf } from '@lairlands/core/conquest/economy';
import { sightOf } from '@lairlands/core/conquest/fog';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { isOccupied, statsOf } from '@lairlands/core/conquest/units';
import { lairProspects } from './lairs.ts';
import type { Turn } from './Turn.ts';
import { best, strengthOf, sum } from './worth.ts';

interface Objective {
  readonly at: Coord;
  readonly value: number;
  /** The strength that it takes. More than that is worth less and less. */
  readonly need: number;
  sent: number;
}

const SHRINE = 4;
const CITY = 3.6;
const NEAR = 3;
/** Turns added to every journey, so that nearness is not all that counts. */
const PATIENCE = 2.5;

/** Sends each soldier to the place where it is worth most: to take it, or to keep it. */
export function assignGoals(turn: Turn, army: readonly UnitState[]): Map<UnitId, Coord> {
  const { state } = turn;
  const objectives = objectivesOf(
    turn,
    sum(army, (unit) => strengthOf(state, unit)),
  );
  const goals = new Map<UnitId, Coord>();
  const hero = army.find(({ kind }) => kind === 'hero');

  const pairs = army.flatMap((unit) => {
    const { moves } = statsOf(state, unit);
    return objectives.map((objective) => ({
      unit,
      objective,
      pull: objective.value / (turn.walk(unit.at, objective.at) / moves + PATIENCE),
    }));
  });
  if (hero) {
    for (const { at, worth, turns } of lairProspects(turn, hero)) {
      const value = SHRINE * worth;
      pairs.push({
        unit: hero,
        objective: { at, value, need: 1, sent: 0 },
        pull: value / (turns + PATIENCE),
      });
    }
  }
  for (;;) {
    const pair = best(pairs, ({ unit, objective: { sent, need }, pull }) =>
      goals.has(unit.id) ? -Infinity : pull / (sent < need ? 1 : 2.5 + sent - need),
    );
    if (!pair) return goals;
    goals.set(pair.unit.id, pair.objective.at);
    pair.objective.sent += strengthOf(state, pair.unit);
  }
}

function objectivesOf(turn: Turn, ownStrength: number): Objective[] {
  const { state, side, enemy, style } = turn;
  const foesNear = (at: Coord): number =>
    sum(turn.foes, (foe) => (stepsBetween(foe.at, at) <= NEAR ? strengthOf(state, foe) : 0));
  const prizeAt = (at: Coord): number => (state.cities[at] ? CITY : SHRINE);

  // A stronger army can end the war there, and one that is losing the race for glory has no other way.
  const edge = Math.min(
    2,
    ownStrength / (sum(turn.foes, (foe) => strengthOf(state, foe)) + (state.seenBy ? 3 : 1)),
  );
  const losing = state.sides[enemy].glory - state.sides[side].glory > state.gloryGoal / 8;
  const siege = style.siege * Math.max(1, edge * edge) * (losing ? 1.5 : 1);

  const capitalUrgency = (at: Coord): number => (isOccupied(state, at, side) ? 8 : 1.8);

  const attacks = [...citiesOf(state, enemy), ...shrinesOf(state, enemy)].map((at) => {
    const capital = isCapital(state, at);
    const need = foesNear(at) * 1.4 + (capital ? siege : 0.5);
    const value = (capital ? siege : prizeAt(at)) * Math.min(1, ownStrength / (foesNear(at) * 1.4 + 0.5));
    return { at, need, value, sent: 0 };
  });
  const defences = [...citiesOf(state, side), ...shrinesOf(state, side)].flatMap((at) => {
    const need = foesNear(at) * 1.1;
    const urgency = (isOccupied(state, at, side) ? 1.4 : 1) * (isCapital(state, at) ? capitalUrgency(at) : 1);
    return need > 0 ? [{ at, need, value: prizeAt(at) * urgency * style.defence, sent: 0 }] : [];
  });
  // A lair out of sight may have become an enemy shrine.
  const unseen = state.seenBy ? Object.keys(state.lairs).filter((at) => !sightOf(state, side).has(at)) : [];
  return [...attacks, ...defences, ...unseen.map((at) => ({ at, need: 0.5, value: SHRINE / 2, sent: 0 }))];
}
