import type { UnitState } from '@lairlands/core/conquest';
import { exposureOf } from '@lairlands/core/conquest/advice';
import { isCapital } from '@lairlands/core/conquest/economy';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { type Action, skillOf } from '@lairlands/core/conquest/orders';
import {
  fullHP,
  inReach,
  isMilitary,
  isOccupied,
  statsOf,
  unitsAt,
  unitsOf,
} from '@lairlands/core/conquest/units';
import { dares } from './lairs.ts';
import type { Turn } from './Turn.ts';
import { best, lossOf, strengthOf, sum, worthOf, yieldOf } from './worth.ts';

/** One way for a soldier to spend its turn. */
export interface Option {
  readonly unit: UnitState;
  readonly from: Coord;
  readonly action?: Action;
  /** In gold, against standing idle. */
  readonly gain: number;
}

const FIGHT = 22;
const RELOAD = 5;
/** A skill that is used is not ready for a better moment. */
const SKILL_WAIT = 2;
const CAPTURE_TURNS = 3.5;
const CAPITAL = 60;

/** The soldier's best option, given the orders so far. */
export function bestOption(turn: Turn, unit: UnitState, goal: Coord): Option {
  const { state } = turn;
  const { moves, range, rest } = statsOf(state, unit);
  const targets = targetsNear(turn, unit, moves + range);
  const standing = standingFor(turn, unit, goal);
  const idle = standing(unit.at);
  const resting = unit.orders ? 0 : mendingWorth(turn, unit, rest);

  let top: Option = { unit, from: unit.at, gain: resting };
  for (const from of turn.stands(unit)) {
    const there = standing(from) - idle + turn.whim();
    if (there > top.gain) top = { unit, from, gain: there };
    for (const { action, worth, slain } of actionsFrom(turn, unit, from, targets)) {
      // A lair on the way is not worth the wounds that would slow the hero.
      if (action.type === 'fight' && action.at !== goal) continue;
      const gain = (slain ? standing(from, slain) - idle : there) + worth + turn.whim();
      if (gain > top.gain) top = { unit, from, action, gain };
    }
  }
  return top;
}

/** On each enemy tile nearby, the unit that a blow would hit. */
export function targetsNear(
  { state, enemy }: Pick<Turn, 'state' | 'enemy'>,
  unit: UnitState,
  steps: number,
): UnitState[] {
  return unitsOf(state, enemy).filter(
    (foe) =>
      stepsBetween(foe.at, unit.at) <= steps &&
      best(unitsAt(state, foe.at), ({ side, hp }) => (side === enemy ? -hp : -Infinity)) === foe,
  );
}

function mendingWorth({ state, style }: Turn, unit: UnitState, amount: number): number {
  const full = fullHP(state, unit);
  const wounds = full - unit.hp;
  // HP counts for more to a unit that is close to death.
  return (
    lossOf(state, { ...unit, hp: full + 1 }, Math.min(amount, wounds)) *
    (0.4 + (2 * wounds) / full) *
    Math.min(1, style.caution * 4)
  );
}

/** Values ending the turn on a tile: nearer to the goal, holding a place, and out of harm's way. */
function standingFor(turn: Turn, unit: UnitState, goal: Coord): (at: Coord, slain?: string) => number {
  const { state, style } = turn;
  const near = (units: readonly UnitState[]): number =>
    sum(units, (other) =>
      stepsBetween(other.at, unit.at) <= 4 && state.units[other.id] ? strengthOf(state, other) : 0,
    );
  // The enemy's blows are shared among friends, and answered by them.
  const odds = Math.min(1.8, (near(turn.foes) + 1) / (near(turn.own()) + 0.5));

  return (at, slain) => {
    const danger = turn.danger(unit, at, slain);
    const doomed = danger >= unit.hp;
    const risk = danger > 0 ? lossOf(state, unit, danger) * style.caution * (doomed ? 0.6 + odds : odds) : 0;
    return (
      holding(turn, unit, at, doomed) -
      risk -
      style.drive * (turn.walk(at, goal) + stepsBetween(at, goal) / 8)
    );
  };
}

function holding(turn: Turn, unit: UnitState, at: Coord, doomed: boolean): number {
  const { state, side, enemy, style } = turn;
  const owner = state.cities[at]?.owner ?? state.shrines[at];
  if (!owner || unitsAt(state, at).some((other) => other.id !== unit.id && isMilitary(other))) return 0;
  const prize = isCapital(state, at) ? CAPITAL : yieldOf(state, at) * CAPTURE_TURNS;
  if (owner === enemy) return prize * (doomed ? 0.4 : 1);
  const exposed = turn.foes.some(
    (foe) => state.units[foe.id] && stepsBetween(foe.at, at) <= statsOf(state, foe).moves,
  );
  return exposed && owner === side ? prize * 0.5 * style.defence : 0;
}

interface Valued {
  readonly action: Action;
  readonly worth: number;
  readonly slain?: string;
}

function actionsFrom(turn: Turn, unit: UnitState, from: Coord, targets: readonly UnitState[]): Valued[] {
  const { state } = turn;
  if (unit.arrows === 0) return [{ action: { type: 'act', unit: unit.id, at: from }, worth: RELOAD }];
  const { attack, range } = statsOf(state, unit);
  const inRange = targets.filter(({ at }) => inReach(from, at, range));
  const blows = inRange.map((target) =>
    blow(turn, { type: 'act', unit: unit.id, at: target.at }, from, target, attack),
  );
  return unit.kind === 'hero' ? [...blows, ...heroics(turn, unit, from, inRange)] : blows;
}

function blow(
  { state, style, side }: Turn,
  action: Action,
  from: Coord,
  target: UnitState,
  strength: number,
): Valued {
  const damage = strength * exposureOf(state, target, from);
  const kills = damage >= target.hp;
  // Blows on the wounded, and on whoever occupies one's own places, bring a kill nearer where it counts.
  const progress = Math.min(1, damage / target.hp);
  const owner = state.cities[target.at]?.owner ?? state.shrines[target.at];
  const intruding = owner === side && isOccupied(state, target.at, side);
  const prize = isCapital(state, target.at) ? CAPITAL * 3 : yieldOf(state, target.at) * CAPTURE_TURNS;
  const urgency = style.focus * 0.25 * worthOf(state, target) + (intruding ? prize * style.defence : 0);
  return {
    action,
    worth: 1 + lossOf(state, target, damage, style.focus) + progress * urgency,
    slain: kills ? target.id : undefined,
  };
}

function heroics(turn: Turn, hero: UnitState, from: Coord, targets: readonly UnitState[]): Valued[] {
  const { state, side } = turn;
  const fights = Object.keys(state.lairs)
    .filter((at) => stepsBetween(from, at) === 1 && dares(turn, hero, from, at))
    .map((at): Valued => ({ action: { type: 'fight', unit: hero.id, at }, worth: FIGHT }));
  if (state.round < state.sides[side].skillReady) return fights;

  const skill = skillOf(state, side);
  const on = (at: Coord): Action => ({ type: 'skill', unit: hero.id, at });
  if (skill.type === 'mend') {
    const { range } = statsOf(state, hero);
    const mendings = turn.own().flatMap((friend): Valued[] => {
      const at = friend.id === hero.id ? from : friend.at;
      const helps = friend.hp < fullHP(state, friend) && inReach(from, at, range);
      return helps ? [{ action: on(at), worth: mendingWorth(turn, friend, skill.amount) - SKILL_WAIT }] : [];
    });
    return [...fights, ...mendings];
  }
  if (hero.hp <= (skill.cost ?? 0) * 2) return fights;
  const price = skill.again ? -SKILL_WAIT : SKILL_WAIT + lossOf(state, hero, skill.cost ?? 0);
  const strikes = targets.map((target) => blow(turn, on(target.at), from, target, skill.damage));
  return [
    ...fights,
    ...strikes.map((strike) => ({ ...strike, worth: strike.worth * (skill.again ? 1.6 : 1) - price })),
  ];
}
