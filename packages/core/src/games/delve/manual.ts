import { percent } from '../../grammar.ts';
import type { RoomKind } from './Run.ts';
import type { DelveRules } from './rules/Ruleset.ts';

/** What a kind of room gives in any run at the usual depth. */
export function describeRoomKind(rules: DelveRules, kind: RoomKind): string {
  const { gold, offers, score, trader, depths, usualDepth } = rules;
  const prize = (amount: number, relics: number): string =>
    `Win ${amount} gold, ${relics > 1 ? `one of ${relics} relics` : 'a relic'} and a technique`;
  switch (kind) {
    case 'fight':
      return `Win ${gold.fight} gold and a technique.`;
    case 'hard':
      return `${prize(gold.hard, offers.hardRelics)}. It scores ${score.hard} more.`;
    case 'boss':
      return `${prize(gold.boss, offers.bossRelics)}. The stairs beyond it heal.`;
    case 'camp':
      return `Rest for ${percent(depths[usualDepth - 1]?.rest ?? 0)} of your max HP, or sharpen an action.`;
    case 'trader': {
      const { technique, relic, heal, sharpen } = trader.prices;
      return `Sells techniques for ${technique} gold, relics for ${relic}, a potion of ${trader.healing} HP for ${heal}, and sharpening for ${sharpen}.`;
    }
    case 'shrine':
      return 'Offers one bargain, which you may refuse.';
  }
}

export function describeStairs({ stairs }: DelveRules): string {
  return `The stairs to the next floor add ${stairs.maxHP} max HP, and then heal ${percent(stairs.rest)} of the missing HP.`;
}

export function describeScore({ score }: DelveRules): string {
  return [
    `Each room left behind scores ${score.room}, and a hard fight ${score.hard} more.`,
    `A win adds ${score.win} and the hero’s HP.`,
    `A fight that is lost or given up scores up to ${score.room - 1}, by the share of the monsters’ HP that is gone.`,
  ].join(' ');
}
