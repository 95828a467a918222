import { startBattle } from '@lairlands/core/battle';
import { type Order, rulesOf, type UnitState } from '@lairlands/core/conquest';
import { spoilsOf } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import { fullHP, statsOf } from '@lairlands/core/conquest/units';
import { bestBlow, chooseInBattle } from '../battle/chooseInBattle.ts';
import { priceOfSlaying } from '../battle/reckon.ts';
import { daresForay, priceOfForay, worthOfForay } from './forays.ts';
import type { Turn } from './Turn.ts';
import { GLORY } from './worth.ts';

const SHRINE_TURNS = 8;

export function marginAt(turn: Turn, hero: UnitState, at: Coord): number {
  return turn.danger(hero, at) * turn.style.caution;
}

/** Whether the hero would go into this lair from `from`, as healthy as it is. */
export function dares(turn: Turn, hero: UnitState, from: Coord, lair: Coord): boolean {
  const { lairs, round, sides } = turn.state;
  const { monster, opens } = lairs[lair] ?? {};
  if (!monster || (opens ?? 0) > round) return false;
  if (rulesOf(turn.state).forays) return daresForay(turn, hero, marginAt(turn, hero, from));
  const fighter = { ...sides[turn.side].hero, hp: Math.ceil(hero.hp) };
  const { battle } = startBattle({
    hero: fighter,
    monster,
    monsterSkills: true,
    lastRound: rulesOf(turn.state).fight.rounds,
  });
  const margin = marginAt(turn, hero, from);
  // Rest cannot make a healthy hero any safer.
  const rested = hero.hp >= fullHP(turn.state, hero) && margin === 0 && turn.style.daring >= 0;
  return rested || bestBlow(battle, margin).risk <= turn.style.daring;
}

/** For each lair, its worth against a bare shrine's, and the turns that the hero would need to win it. */
export function lairProspects(turn: Turn, hero: UnitState): { at: Coord; worth: number; turns: number }[] {
  if (turn.style.daring < 0) return [];
  const { lairs, round, sides } = turn.state;
  const { moves, rest } = statsOf(turn.state, hero);
  const rules = rulesOf(turn.state);
  return Object.entries(lairs).map(([at, { monster, opens }]) => {
    const { gold, glory } = spoilsOf(turn.state, monster.kind);
    const worth = rules.forays
      ? worthOfForay(turn, monster)
      : 1 + (gold / GLORY + glory) / (rules.glory.shrine * SHRINE_TURNS);
    const journey = Math.max((turn.walk(hero.at, at) - 1) / moves, opens - round);
    const price = rules.forays
      ? priceOfForay(monster)
      : priceOfSlaying({ ...sides[turn.side].hero, hp: hero.hp }, monster);
    const resting = Math.max(0, price.hp - fullHP(turn.state, hero) / 2) / rest;
    const fighting = price.rounds / rules.fight.rounds + resting;
    const homeground = turn.walk(sides[turn.enemy].capital, at) - turn.walk(sides[turn.side].capital, at);
    return { at, worth, turns: journey + fighting + Math.max(0, -homeground) / 3 };
  });
}

export function battleOrder(turn: Turn): Order | undefined {
  const { fight, units } = turn.state;
  const hero = fight && units[fight.hero];
  if (!fight || !hero) return undefined;
  return {
    type: 'battle',
    choice: chooseInBattle(fight.battle, turn.style.daring, marginAt(turn, hero, hero.at)),
  };
}
