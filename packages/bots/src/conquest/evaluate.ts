import { type Conquest, enemyOf, lairHP, rulesOf, type Side, seatOf } from '@lairlands/core/conquest';
import { worthOfAge } from '@lairlands/core/conquest/ages';
import { artRow } from '@lairlands/core/conquest/arts';
import { citiesOf, incomeOf, isCapital, shrinesOf, total } from '@lairlands/core/conquest/economy';
import { stepsBetween } from '@lairlands/core/conquest/map';
import { fullHP, isMilitary, isOccupied, unitsOf } from '@lairlands/core/conquest/units';
import { gloryInProspect } from './stakes.ts';
import { GLORY, lossOf, sum, worthOf, yieldOf } from './worth.ts';

const WIN = 10_000;
const HORIZON = 8;
const LEVEL = 15;
const DECREE = 15;

/** How good a position is for a side, in gold. */
export function evaluate(state: Conquest, side: Side): number {
  const { outcome } = state;
  if (outcome)
    return outcome.winner === undefined
      ? 0
      : (outcome.winner === seatOf(side) ? 1 : -1) * (WIN - state.round);
  const turnsLeft = Math.min(...[side, enemyOf(side)].map((each) => turnsToWin(state, each)));
  return (
    fortune(state, side, turnsLeft) -
    fortune(state, enemyOf(side), turnsLeft) +
    gloryInProspect(state, side) * GLORY
  );
}

function turnsToWin(state: Conquest, side: Side): number {
  const turns =
    ((state.gloryGoal ?? Infinity) - state.sides[side].glory) / (total(incomeOf(state, side).glory) + 1);
  return Math.max(1, Math.min(HORIZON, turns, rulesOf(state).lastRound - state.round));
}

function fortune(state: Conquest, side: Side, turnsLeft: number): number {
  const { gold, glory, siege, capital, heroReturns, arts = [], level = 0, decree } = state.sides[side];
  const units = unitsOf(state, side);
  const income = incomeOf(state, side);
  // Gold and troops matter only for the glory that they have time to win.
  const time = Math.min(1, 0.2 + turnsLeft / 6);

  const army = sum(
    units,
    (unit) => worthOf(state, unit) - lossOf(state, { ...unit, hp: Infinity }, fullHP(state, unit) - unit.hp),
  );
  const returning = heroReturns ? 25 - 5 * (heroReturns - state.round) : 0;
  const enemy = enemyOf(side);
  const prizes = [...citiesOf(state, enemy), ...shrinesOf(state, enemy)];
  const seized = sum(prizes, (at) =>
    isOccupied(state, at, enemy) && !isCapital(state, at) ? yieldOf(state, at) * 0.6 : 0,
  );
  const advance = sum(
    units.filter(isMilitary),
    ({ at }) => -Math.min(8, ...prizes.map((prize) => stepsBetween(at, prize))),
  );
  const hero = units.find(({ kind }) => kind === 'hero');
  const hunting = sum(Object.entries(state.lairs), ([at, { monster }]) =>
    hero
      ? (30 * (1.3 - monster.hp / lairHP(state, monster.kind))) / Math.max(1, stepsBetween(hero.at, at))
      : 0,
  );
  const besieged = isOccupied(state, capital, side) ? 60 + 200 * siege : 0;

  const lore =
    sum(arts, (art) => artRow(state, art).cost * 1.2) +
    level * LEVEL +
    (decree || !state.trials ? 0 : DECREE);
  const dearer = worthOfAge({ rules: state.rules, round: state.round + turnsLeft / 2 }) / worthOfAge(state);

  const earnings = total(income.gold) - income.gold.upkeep;
  return (
    (glory + total(income.glory) * turnsLeft * dearer) * GLORY +
    seized * turnsLeft +
    (gold + lore + army + returning + advance + hunting + earnings * turnsLeft * 0.6) * time -
    besieged
  );
}
