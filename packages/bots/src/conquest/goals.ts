import { type Conquest, HOLDINGS, type UnitId, type UnitState } from '@lairlands/core/conquest';
import { roundsLeftInAge, scoresOn } from '@lairlands/core/conquest/ages';
import { citiesOf, isCapital, shrinesOf } from '@lairlands/core/conquest/economy';
import { sightOf } from '@lairlands/core/conquest/fog';
import { Atlas, type Coord, isLand, stepsBetween } from '@lairlands/core/conquest/map';
import { skillOf } from '@lairlands/core/conquest/orders';
import { hasMonster, isOccupied, statsOf } from '@lairlands/core/conquest/units';
import { wildsOf } from '@lairlands/core/conquest/wilds';
import { best } from '../best.ts';
import { lairProspects } from './lairs.ts';
import type { Turn } from './Turn.ts';
import { strengthOf, sum } from './worth.ts';

interface Objective {
  readonly at: Coord;
  readonly value: number;
  /** The strength that it takes. More than that is worth less and less. */
  readonly need: number;
  sent: number;
}

const SHRINE = 4;
/** The gold a turn that `SHRINE` stands for. */
const SHRINE_YIELD = 6;
/** About what a winner has when the ages end. */
const USUAL_GLORY = 300;
/** Cities give no glory then, so the capital counts for more beside them. */
const SIEGE_WITH_AGES = 1.6;
const RAIDER = 3;
const DRAGON = 8;
const CITY = 3.6;
const GARRISON = 8;
/** The first round in which an enemy could have come that far. */
const GARRISON_FROM = 4;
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
  for (const kind of HOLDINGS) {
    const stake = turn.stakes[kind];
    if (!stake) continue;
    const tiles = Atlas.of(state).tiles.filter(
      (at) => scoresOn(state, kind, turn.side, at) && isOpen(state, at),
    );
    const spots = tiles.map(
      (at): Objective => ({ at, value: (stake * SHRINE) / SHRINE_YIELD, need: 0.1, sent: 0 }),
    );
    for (const unit of army) {
      const turnsTo = ({ at }: Objective): number => turn.walk(unit.at, at) / statsOf(state, unit).moves;
      for (const objective of spots
        .toSorted((a, b) => stepsBetween(a.at, unit.at) - stepsBetween(b.at, unit.at))
        .slice(0, 4)) {
        const inTime = Math.max(0, 1 - Math.max(0, turnsTo(objective) - 1) / (roundsLeftInAge(state) + 1));
        pairs.push({ unit, objective, pull: (objective.value * inTime) / (turnsTo(objective) + PATIENCE) });
      }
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

function isOpen(state: Conquest, at: Coord): boolean {
  return isLand(Atlas.of(state).terrainAt(at)) && !hasMonster(state, at);
}

function wildObjectives({ state, side }: Turn): Objective[] {
  return wildsOf(state).flatMap(({ kind, at }) => {
    if (kind === 'dragon') return { at, need: 6, value: DRAGON, sent: 0 };
    return citiesOf(state, side).some((city) => stepsBetween(city, at) <= NEAR + 1)
      ? { at, need: 1.5, value: RAIDER, sent: 0 }
      : [];
  });
}

/** Whether the enemy's hero can move twice, as a Thief can, and is within two moves of a tile. A guard needs time, so a skill that is not yet ready counts. */
function isInDash({ state, enemy, foes }: Turn, at: Coord): boolean {
  const skill = skillOf(state, enemy);
  const hero = skill.type === 'strike' && skill.again ? foes.find(({ kind }) => kind === 'hero') : undefined;
  return hero !== undefined && stepsBetween(hero.at, at) <= 2 * statsOf(state, hero).moves;
}

/** One soldier keeps to the capital while an enemy could be on it without warning, out of the fog or by a dash. */
function garrison(turn: Turn): Objective[] {
  const { state, side, style } = turn;
  const at = state.sides[side].capital;
  return state.trials && state.round >= GARRISON_FROM && (state.seenBy || isInDash(turn, at))
    ? [{ at, need: 0.3, value: GARRISON * style.defence, sent: 0 }]
    : [];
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
  const losing = state.sides[enemy].glory - state.sides[side].glory > (state.gloryGoal ?? USUAL_GLORY) / 8;
  const siege =
    style.siege * (state.trials ? SIEGE_WITH_AGES : 1) * Math.max(1, edge * edge) * (losing ? 1.5 : 1);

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
  return [
    ...attacks,
    ...defences,
    ...garrison(turn),
    ...wildObjectives(turn),
    ...unseen.map((at) => ({ at, need: 0.5, value: SHRINE / 2, sent: 0 })),
  ];
}
