import { HOLDINGS, type UnitState } from '@lairlands/core/conquest';
import { scoresOn } from '@lairlands/core/conquest/ages';
import { restOf, strideOf } from '@lairlands/core/conquest/arts';
import { isCapital } from '@lairlands/core/conquest/economy';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { isMilitary, statsOf, unitsAt, unitsOf } from '@lairlands/core/conquest/units';
import { best } from '../best.ts';
import { actionsFrom, CAPITAL, CAPTURE_TURNS, mendingWorth, type Valued } from './blows.ts';
import { isNearlyWon } from './forays.ts';
import type { Turn } from './Turn.ts';
import { lossOf, strengthOf, sum, yieldOf } from './worth.ts';

/** One way for a soldier to spend its turn. */
export interface Option {
  readonly unit: UnitState;
  readonly from: Coord;
  readonly action?: Valued['action'];
  /** In gold, against standing idle. */
  readonly gain: number;
}

/** The soldier's best option, given the orders so far. */
export function bestOption(turn: Turn, unit: UnitState, goal: Coord): Option {
  const { state } = turn;
  const targets = targetsNear(turn, unit, strideOf(state, unit) + statsOf(state, unit).range);
  const standing = standingFor(turn, unit, goal);
  const idle = standing(unit.at);
  const resting = unit.orders ? 0 : mendingWorth(turn, unit, restOf(state, unit));

  let top: Option = { unit, from: unit.at, gain: resting };
  for (const from of turn.stands(unit)) {
    const there = standing(from) - idle + turn.whim();
    if (there > top.gain) top = { unit, from, gain: there };
    for (const { action, worth, slain } of actionsFrom(turn, unit, from, targets)) {
      // A lair on the way is not worth the wounds that would slow the hero, unless it falls at once.
      if (action.type === 'fight' && action.at !== goal && !isNearlyWon(state, action.at)) continue;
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

/** Values ending the turn on a tile: nearer to the goal, holding a place, and out of harm's way. */
function standingFor(turn: Turn, unit: UnitState, goal: Coord): (at: Coord, slain?: string) => number {
  const { state, style } = turn;
  const near = (units: readonly UnitState[]): number =>
    sum(units, (other) =>
      stepsBetween(other.at, unit.at) <= 4 && state.units[other.id] ? strengthOf(state, other) : 0,
    );
  // The enemy's blows are shared among friends, and answered by them.
  const odds = Math.min(1.8, (near(turn.foes) + 1) / (near(turn.own()) + 0.5));

  // A siege engine is as near as it need be once it is in range.
  const { siege, range } = statsOf(state, unit);
  const reach = siege ? range - 1 : 0;

  return (at, slain) => {
    const danger = turn.danger(unit, at, slain);
    const doomed = danger >= unit.hp;
    const risk = danger > 0 ? lossOf(state, unit, danger) * style.caution * (doomed ? 0.6 + odds : odds) : 0;
    return (
      holding(turn, unit, at, doomed) +
      scoring(turn, unit, at) -
      risk -
      Math.min(danger, unit.hp) * style.caution * (turn.stakes.slaughter ?? 0) -
      style.drive * (Math.max(reach, turn.walk(at, goal)) + stepsBetween(at, goal) / 8)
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

function scoring({ state, side, stakes }: Turn, unit: UnitState, at: Coord): number {
  const worth = sum(HOLDINGS, (kind) => (stakes[kind] && scoresOn(state, kind, side, at) ? stakes[kind] : 0));
  return worth > 0 && unitsAt(state, at).some((other) => other.id !== unit.id && isMilitary(other))
    ? 0
    : worth;
}
