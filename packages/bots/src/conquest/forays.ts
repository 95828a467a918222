import type { Fighter, MonsterKind } from '@lairlands/core/battle';
import type { Conquest, Foray, Order, UnitState } from '@lairlands/core/conquest';
import { lairHP, rulesOf, whyNot } from '@lairlands/core/conquest';
import { worthOfAge } from '@lairlands/core/conquest/ages';
import { spoilsOf } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import { forayRulesOf, giftsOnOffer } from '@lairlands/core/conquest/orders';
import { fullHP } from '@lairlands/core/conquest/units';
import type { Fight } from '@lairlands/core/fight';
import { best } from '../best.ts';
import { DEATH, searchRound } from '../delve/searchRound.ts';
import { worthOfPerk } from './perkWorth.ts';
import type { Turn } from './Turn.ts';
import { GLORY, roundsLeft } from './worth.ts';

/** About what a hero deals and loses in a round of a lair. */
const DEALT = 105;
const LOST = 18;
// In the hero's HP.
const MONSTER_HP = 0.3;
const VICTORY = 60;
const WIDTH = 5;

export function daresForay({ state, style }: Turn, hero: UnitState, margin: number): boolean {
  return style.daring >= 0 && hero.hp - margin >= fullHP(state, hero) * (0.55 - 0.6 * style.daring);
}

export function priceOfForay({ hp }: Fighter<MonsterKind>): { hp: number; rounds: number } {
  const rounds = Math.ceil(hp / DEALT);
  return { rounds, hp: (rounds - 1) * LOST };
}

/** Whether one more foray should be the end of the monster. */
export function isNearlyWon(state: Conquest, at: Coord): boolean {
  const { forays, fight } = rulesOf(state);
  const monster = state.lairs[at]?.monster;
  return forays !== undefined && monster !== undefined && priceOfForay(monster).rounds <= fight.rounds;
}

/** Against a bare shrine's. A wounded monster is worth more, since the enemy could steal the kill. */
export function worthOfForay({ state, stakes }: Turn, { kind, hp }: Fighter<MonsterKind>): number {
  const { gold, glory } = spoilsOf(state, kind);
  return (
    Math.min(1.2, roundsLeft(state) / 4) +
    (1 - hp / lairHP(state, kind)) / 2 +
    (gold + glory * worthOfAge(state) * GLORY + hp * (stakes.hunt ?? 0)) / 70
  );
}

/** The orders of a round in a lair, up to the first that rolls. `margin` is the HP that the map may yet cost. */
export function forayOrders({ state }: Turn, { fight }: Foray, margin: number): Order[] {
  const judge = ({ hero, foes: [foe], result }: Fight): number =>
    (result === 'lost' ? DEATH : hero.hp - 2 * Math.max(0, margin + 15 - hero.hp)) +
    (result === 'won' ? VICTORY : -MONSTER_HP * (foe?.hp ?? 0));
  const line = searchRound(forayRulesOf(state).cards, fight, { judge, width: WIDTH });
  if (line.worth < judge(fight) - LOST / 2 && !whyNot(state, { type: 'withdraw' }))
    return [{ type: 'withdraw' }];
  const spends = line.spends
    .slice(0, line.untilRoll)
    .map(({ die, action }): Order => ({ type: 'spend', die, action }));
  return line.untilRoll || line.fight.result !== 'undecided' ? spends : [...spends, { type: 'endRound' }];
}

export function chooseGift(turn: Turn): void {
  const gift = best(
    giftsOnOffer(turn.state, turn.side),
    ({ perk }) => worthOfPerk(turn, perk) * turn.dice.between(50, 150),
  );
  if (gift) turn.give({ type: 'grow', gift: gift.technique });
}
