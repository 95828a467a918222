import { sure } from '@lairlands/core';
import {
  type Conquest,
  enemyOf,
  lairHP,
  SIDES,
  type Side,
  seatOf,
  type UnitState,
} from '@lairlands/core/conquest';
import { decreeOf } from '@lairlands/core/conquest/arts';
import { citiesOf, isCapital, shrinesOf } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import { isMilitary, isOccupied, unitsOf } from '@lairlands/core/conquest/units';
import { gloryForLastBlow, wildRow, wildRulesOf, wildsOf } from '@lairlands/core/conquest/wilds';
import { type Call, type Calls, endOf, lastEvent, type Passage } from '../Voice.ts';
import { armyOf, bySide } from './bySide.ts';
import type { DeedSaying, WildSaying } from './ConquestSaying.ts';

type Turn = Passage<Conquest>;
type Deed = Call<DeedSaying> | undefined;

function by(side: Side): { side: Side; seat: number } {
  return { side, seat: seatOf(side) };
}

function against(side: Side): { side: Side; seat: number } {
  return { side, seat: seatOf(enemyOf(side)) };
}

/** The units that the side on turn killed. What the wilds or hunger took, as the turn ended, cannot have been undone. */
function victimsOf({ before, after, events }: Turn): UnitState[] {
  const gone = unitsOf(before, enemyOf(before.active)).filter(({ id }) => !after.units[id]);
  for (const event of events) {
    if (event.type !== 'deserted' && !(event.type === 'mauled' && event.hp <= 0)) continue;
    const { side, kind, at } = event.unit;
    const index = gone.findIndex((unit) => unit.side === side && unit.kind === kind && unit.at === at);
    if (index >= 0) gone.splice(index, 1);
  }
  return gone;
}

function heroFalls(turn: Turn, side: Side): Deed {
  const returns = turn.after.sides[side].heroReturns;
  const death = lastEvent(turn, 'killed', ({ unit }) => unit.side === side && unit.kind === 'hero');
  if (returns === undefined || turn.before.sides[side].heroReturns !== undefined || !death) return undefined;
  const wild = lastEvent(
    turn,
    'mauled',
    ({ unit, hp }) => unit.side === side && unit.kind === 'hero' && hp <= 0,
  );
  const to = wild?.event.wild.kind ?? (side === turn.before.active ? 'lair' : 'enemy');
  return {
    type: 'heroFalls',
    ...against(side),
    to,
    returns,
    at: death.event.unit.at,
    deed: death.deed,
    weight: 3,
  };
}

function gaveDecree(turn: Turn): boolean {
  const { active: side, sides } = turn.before;
  if (sides[side].decree) return false;
  if (!lastEvent(turn, 'ageBegan')) return turn.after.sides[side].decree !== undefined;
  // A new age has wiped the mark of it, so only a decree after which nothing was undone is known to stand.
  return (lastEvent(turn, 'decreed')?.deed ?? 0) > (lastEvent(turn, 'undone')?.deed ?? 0);
}

/** Whether the decree of the side on turn is one that helps in a fight. */
function isWarlike(state: Conquest): boolean {
  const type = decreeOf(state, state.active)?.deed?.type;
  return type !== 'oracle' && type !== 'harvest';
}

function kills(turn: Turn): Deed {
  const { before, past } = turn;
  const dead = victimsOf(turn);
  const last = lastEvent(
    turn,
    'struck',
    ({ target, hp }) => hp <= 0 && dead.some(({ at }) => at === target.at),
  );
  // A fallen hero has a line of their own.
  if (!last || dead.every(({ kind }) => kind === 'hero')) return undefined;
  const isFirst =
    Boolean(before.trials) && past.every((earlier, index) => !hasBloodshed(earlier, past[index + 1]));
  return {
    type: 'kills',
    ...by(before.active),
    // The order of a position's keys depends on how it was come by, so nothing that is said may follow it.
    victims: dead.map(({ kind }) => kind).sort(),
    isFirst,
    byDecree: gaveDecree(turn) && isWarlike(before),
    ...(dead.length === 1 &&
      last.deed > (lastEvent(turn, 'undone')?.deed ?? 0) && { killer: last.event.unit.kind }),
    armies: bySide((side) => armyOf(turn.after, side).length),
    at: last.event.target.at,
    deed: last.deed,
    weight: dead.filter(isMilitary).length > 2 ? 3 : 2,
  };
}

/** Whether the side that was waiting lost a unit between two turns. */
function hasBloodshed(earlier: Conquest, later: Conquest | undefined): boolean {
  return later !== undefined && unitsOf(earlier, enemyOf(earlier.active)).some(({ id }) => !later.units[id]);
}

function decree(turn: Turn): Deed {
  const { active: side, sides } = turn.before;
  const deed = lastEvent(turn, 'decreed')?.deed;
  return gaveDecree(turn)
    ? { type: 'decree', ...by(side), at: sides[side].capital, deed, weight: 2 }
    : undefined;
}

/** The HP that a side's turns took from a lair's monster. */
function workOn(at: Coord, side: Side, past: readonly Conquest[]): number {
  const hpIn = (state: Conquest): number => state.lairs[at]?.monster.hp ?? 0;
  return past.reduce(
    (sum, state, index) => sum + (state.active === side ? hpIn(state) - hpIn(past[index + 1] ?? state) : 0),
    0,
  );
}

function lairCleared(turn: Turn): Deed {
  const { before, after, past } = turn;
  const reward = lastEvent(turn, 'rewarded', ({ deed }) => deed === 'lair');
  if (!reward) return undefined;
  const { side, at } = reward.event;
  const { kind: monster } = sure(before.lairs[at], 'a lair').monster;
  const isStolen = workOn(at, enemyOf(side), past) > lairHP(before, monster) / 2;
  const shrines = shrinesOf(after, side).length;
  return {
    type: 'lairCleared',
    ...by(side),
    monster,
    shrines,
    isStolen,
    at,
    deed: reward.deed,
    weight: isStolen ? 3 : 2,
  };
}

function captures(turn: Turn): Deed[] {
  const city = lastEvent(turn, 'cityTaken', ({ at }) => !isCapital(turn.after, at));
  const shrine = lastEvent(turn, 'shrineTaken', ({ at }) => turn.before.shrines[at] !== undefined);
  return [
    city && { type: 'cityFalls', ...by(city.event.side), at: city.event.at, deed: city.deed, weight: 3 },
    shrine && {
      type: 'shrineFalls',
      ...by(shrine.event.side),
      at: shrine.event.at,
      deed: shrine.deed,
      weight: 2,
    },
  ];
}

function siegeLifted(turn: Turn): Deed {
  const { before, after } = turn;
  const side = before.active;
  const { capital: at } = before.sides[side];
  if (!isOccupied(before, at, side) || isOccupied(after, at, side)) return undefined;
  const deed = lastEvent(turn, 'killed', ({ unit }) => unit.at === at)?.deed ?? endOf(turn);
  return { type: 'siegeLifted', ...by(side), at, deed, weight: 3 };
}

function dragon(turn: Turn): Calls<DeedSaying | WildSaying> {
  const [was, is] = [turn.before, turn.after].map((state) =>
    wildsOf(state).find(({ kind }) => kind === 'dragon'),
  );
  const { after, events } = turn;
  if (was && !is) {
    const deed = lastEvent(turn, 'wildSlain', ({ wild }) => wild.kind === 'dragon')?.deed;
    const glory = gloryForLastBlow(after, 'dragon');
    return [{ type: 'dragonSlain', ...by(turn.before.active), glory, at: was.at, deed, weight: 3 }];
  }
  if (!is) return [];
  const { at } = is;
  if (!was)
    return [{ type: 'dragonWakes', hoard: wildRulesOf(after).hoard, at, deed: endOf(turn), weight: 3 }];
  const burns = events.flatMap((event) =>
    event.type === 'mauled' && event.wild.kind === 'dragon' ? event : [],
  );
  const dead = burns.filter(({ hp }) => hp <= 0).length;
  return [
    is.hp < was.hp &&
      is.hp < wildRow(after, 'dragon').hp / 2 && {
        type: 'dragonReels',
        hp: Math.ceil(is.hp),
        wounds: bySide((side) => Math.round(is.wounds[side])),
        at,
        deed: lastEvent(turn, 'hunted', ({ wild }) => wild.kind === 'dragon')?.deed,
        weight: 2,
        topic: 'dragonReels',
      },
    burns.length + dead > 1 && {
      type: 'dragonBurns',
      burnt: burns.length,
      dead,
      at,
      deed: endOf(turn),
      weight: dead ? 2 : 1,
    },
  ];
}

function homeNews(turn: Turn): Deed[] {
  const { before, after } = turn;
  const side = before.active;
  const city = citiesOf(after, side)
    .sort()
    .find((at) => !before.cities[at]);
  const art = after.sides[side].arts?.findLast((each) => !before.sides[side].arts?.includes(each));
  const deserter = lastEvent(turn, 'deserted')?.event.unit;
  const hero = lastEvent(turn, 'heroReturned')?.event.unit;
  const robbery = lastEvent(turn, 'plundered', ({ gold }) => gold > 0)?.event;
  const [deed, weight] = [endOf(turn), 1] as const;
  return [
    deserter && { type: 'desertion', ...against(deserter.side), at: deserter.at, deed, weight: 2 },
    hero && { type: 'heroReturns', ...by(hero.side), at: hero.at, deed, weight },
    city === undefined
      ? undefined
      : {
          type: 'cityFounded',
          ...by(side),
          cities: citiesOf(after, side).length,
          at: city,
          deed: lastEvent(turn, 'founded')?.deed,
          weight,
        },
    robbery && {
      type: 'cityRobbed',
      ...against(robbery.side),
      gold: robbery.gold,
      at: robbery.wild.at,
      deed,
      weight,
      topic: `robbed ${robbery.side}`,
    },
    art && {
      type: 'artLearned',
      ...by(side),
      art,
      at: after.sides[side].capital,
      deed: lastEvent(turn, 'learned')?.deed,
      weight,
    },
  ];
}

/** What was done in a turn. */
export function deedsOf(turn: Turn): Calls<DeedSaying | WildSaying> {
  return [
    siegeLifted(turn),
    ...SIDES.map((side) => heroFalls(turn, side)),
    ...captures(turn),
    kills(turn),
    ...dragon(turn),
    lairCleared(turn),
    decree(turn),
    ...homeNews(turn),
  ];
}
