import type { Order, UnitId, UnitState } from '@lairlands/core/conquest';
import { exposureOf } from '@lairlands/core/conquest/advice';
import { citiesOf, isCapital, tileYield } from '@lairlands/core/conquest/economy';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { type Action, skillOf } from '@lairlands/core/conquest/orders';
import {
  forcesOf,
  fullHP,
  inReach,
  isOccupied,
  productOf,
  statsOf,
  TRAITS,
  unitsAt,
} from '@lairlands/core/conquest/units';
import { gloryForLastBlow, shareOfHoard, wildRow } from '@lairlands/core/conquest/wilds';
import { isNearlyWon } from './forays.ts';
import { dares } from './lairs.ts';
import type { Turn } from './Turn.ts';
import { GLORY, lossOf, roundsLeft, worthOf, yieldOf } from './worth.ts';

/** Something that a soldier can do from a tile, and what it is worth in gold. */
export interface Valued {
  readonly action: Action | Order<'toil'>;
  readonly worth: number;
  readonly slain?: UnitId;
}

export const CAPTURE_TURNS = 3.5;
export const CAPITAL = 60;
const FIGHT = 22;
const RELOAD = 5;
/** A skill that is used is not ready for a better moment. */
const SKILL_WAIT = 2;
/** What being rid of a raider is worth, besides the glory. */
const PEST = 18;

export function mendingWorth({ state, style }: Turn, unit: UnitState, amount: number): number {
  const full = fullHP(state, unit);
  const wounds = full - unit.hp;
  // HP counts for more to a unit that is close to death.
  return (
    lossOf(state, { ...unit, hp: full + 1 }, Math.min(amount, wounds)) *
    (0.4 + (2 * wounds) / full) *
    Math.min(1, style.caution * 4)
  );
}

export function actionsFrom(
  turn: Turn,
  unit: UnitState,
  from: Coord,
  targets: readonly UnitState[],
): Valued[] {
  const { state } = turn;
  if (unit.arrows === 0) return [{ action: { type: 'act', unit: unit.id, at: from }, worth: RELOAD }];
  const { attack, range, siege } = statsOf(state, unit);
  if (siege && (from !== unit.at || unit.orders === 'moved')) return [];
  const inRange = targets.filter(({ at }) => inReach(from, at, range));
  const isPlain = unit.kind !== 'hero' && !TRAITS[unit.kind].sideline;
  if (isPlain && inRange.length === 0 && !state.wilds) return [];
  const striker = from === unit.at ? unit : { ...unit, at: from };
  const strikes = (type: 'act' | 'skill', strength: number): Valued[] => [
    ...inRange.map((target) => blow(turn, type, striker, target, strength)),
    ...blowsAtWilds(turn, type, striker, strength),
  ];
  const blows = strikes('act', attack);
  if (TRAITS[unit.kind].sideline) return [...blows, ...sideline(turn, striker)];
  return unit.kind === 'hero' ? [...blows, ...heroics(turn, unit, from, strikes)] : blows;
}

function blow(
  { state, style, side, stakes }: Turn,
  type: 'act' | 'skill',
  unit: UnitState,
  target: UnitState,
  strength: number,
): Valued {
  const damage = strength * exposureOf(state, target, unit.at) * productOf(forcesOf(state, unit, target));
  const kills = damage >= target.hp;
  // Blows on the wounded, and on whoever occupies one's own places, bring a kill nearer where it counts.
  const progress = Math.min(1, damage / target.hp);
  const owner = state.cities[target.at]?.owner ?? state.shrines[target.at];
  const intruding = owner === side && isOccupied(state, target.at, side);
  const prize = isCapital(state, target.at) ? CAPITAL * 3 : yieldOf(state, target.at) * CAPTURE_TURNS;
  const urgency = style.focus * 0.25 * worthOf(state, target) + (intruding ? prize * style.defence : 0);
  const scored =
    Math.min(damage, target.hp) *
    ((stakes.slaughter ?? 0) + (unit.kind === 'hero' ? (stakes.champion ?? 0) : 0));
  const { siege = 0 } = statsOf(state, unit);
  const spread = siege && 1 + siege * (unitsAt(state, target.at).length - 1);
  return {
    action: { type, unit: unit.id, at: target.at },
    worth: (1 + lossOf(state, target, damage, style.focus) + progress * urgency + scored) * (spread || 1),
    slain: kills ? target.id : undefined,
  };
}

function blowsAtWilds(
  { state, stakes }: Turn,
  type: 'act' | 'skill',
  unit: UnitState,
  strength: number,
): Valued[] {
  const blows: Valued[] = [];
  for (const at in state.wilds) {
    const wild = state.wilds[at];
    if (!wild || !inReach(unit.at, at, statsOf(state, unit).range)) continue;
    const damage = Math.min(wild.hp, strength * productOf(forcesOf(state, unit, { at })));
    const last = gloryForLastBlow(state, wild.kind) * GLORY;
    const { hp } = wildRow(state, wild.kind);
    // What one side takes of the Dragon, the other cannot.
    const worth =
      wild.kind === 'dragon'
        ? (1.6 * GLORY * shareOfHoard(state, hp) * damage) / hp + (damage === wild.hp ? 2 * last : 0)
        : (last + PEST) * (damage === wild.hp ? 0.5 + damage / hp / 2 : (0.7 * damage) / hp);
    blows.push({ action: { type, unit: unit.id, at }, worth: worth + damage * (stakes.hunt ?? 0) });
  }
  return blows;
}

function sideline({ state, side, enemy, stakes }: Turn, unit: UnitState): Valued[] {
  const { at, id } = unit;
  const pillages = TRAITS[unit.kind].sideline === 'pillage';
  const owner = pillages ? enemy : side;
  if (
    Boolean(state.improved[at]) !== pillages ||
    !citiesOf(state, owner).some((city) => stepsBetween(city, at) <= 1)
  )
    return [];
  const lasting =
    tileYield(state, at, owner) * Math.min(6, roundsLeft(state)) * 0.6 + 2 * (stakes.fields ?? 0);
  return [{ action: { type: 'toil', unit: id, at }, worth: lasting + (statsOf(state, unit).pillage ?? 0) }];
}

function heroics(
  turn: Turn,
  hero: UnitState,
  from: Coord,
  strikes: (type: 'skill', strength: number) => Valued[],
): Valued[] {
  const { state, side } = turn;
  const fights = Object.keys(state.lairs)
    .filter((at) => stepsBetween(from, at) === 1 && dares(turn, hero, from, at))
    .map(
      (at): Valued => ({
        action: { type: 'fight', unit: hero.id, at },
        worth: isNearlyWon(state, at) ? 2 * FIGHT : FIGHT,
      }),
    );
  if (state.round < state.sides[side].skillReady) return fights;

  const skill = skillOf(state, side);
  if (skill.type === 'mend') {
    const { range } = statsOf(state, hero);
    const mendings = turn.own().flatMap((friend): Valued[] => {
      const at = friend.id === hero.id ? from : friend.at;
      const helps = friend.hp < fullHP(state, friend) && inReach(from, at, range);
      return helps
        ? [
            {
              action: { type: 'skill', unit: hero.id, at },
              worth: mendingWorth(turn, friend, skill.amount) - SKILL_WAIT,
            },
          ]
        : [];
    });
    return [...fights, ...mendings];
  }
  if (hero.hp <= (skill.cost ?? 0) * 2) return fights;
  const price = skill.again ? -SKILL_WAIT : SKILL_WAIT + lossOf(state, hero, skill.cost ?? 0);
  return [
    ...fights,
    ...strikes('skill', skill.damage).map((strike) => ({
      ...strike,
      worth: strike.worth * (skill.again ? 1.6 : 1) - price,
    })),
  ];
}
