import { capitalised } from '@lairlands/core';
import {
  type Effect,
  type Fight,
  type FightEvent,
  type FightRules,
  type FightStep,
  type Intent,
  isCountedInRounds,
} from '@lairlands/core/fight';
import type { IconName } from '../../../art/Icon.tsx';
import type { Tone } from './actionLooks.ts';
import { endingOf } from './ending.ts';

/** One thing that a move does, short enough to take in at a glance. */
export interface Point {
  readonly icon: IconName;
  readonly tone: Tone;
  readonly amount?: number | string;
  readonly word: string;
}

export function point(icon: IconName, tone: Tone, word: string, amount?: number | string): Point {
  return { icon, tone, word, amount };
}

function pointOfEffect(effect: Effect): Point | [] {
  switch (effect.type) {
    case 'strike':
      return point('attack', 'harm', 'damage', effect.times ? `${effect.times}×${effect.base}` : effect.base);
    case 'guard':
      return point('guard', 'guard', 'Guard', effect.base);
    case 'heal':
      return point('mend', 'heal', 'HP', effect.base);
    case 'strengthen':
      return point('might', 'burning', 'might', `+${effect.base}`);
    case 'afflict': {
      const { condition, base } = effect;
      return point(condition, condition, condition, isCountedInRounds(condition) ? undefined : base);
    }
    case 'tire':
    case 'hex':
    case 'summon':
      return point(effect.type, 'dice', effect.type);
    case 'perish':
      return point('slain', 'plain', 'gone');
    default:
      return [];
  }
}

export function gistOfIntent({ effects }: Intent): Point[] {
  return effects.flatMap(pointOfEffect);
}

function pointOfEvent(event: FightEvent): Point | [] {
  switch (event.type) {
    case 'dodged':
      return point('dodge', 'plain', 'dodged');
    case 'afflicted': {
      const { condition, who, amount } = event;
      const word = `${who === 'hero' && condition !== 'barbed' ? 'you: ' : ''}${capitalised(condition)}`;
      return point(condition, condition, word, isCountedInRounds(condition) ? undefined : amount);
    }
    case 'diceChanged':
      return event.dice.length > 0 ? point('die', 'dice', 'to spend', event.dice.join('·')) : [];
    case 'nextRollChanged':
      return event.change === 'bank'
        ? point('die', 'dice', 'next round', `a ${event.next.banked.at(-1)}`)
        : point('tire', 'dice', 'die next round', '−1');
    default:
      return [];
  }
}

/** All that a spend does, from its forecast, and then what ending the round would cost if that changes. */
export function gistOfSpend(rules: FightRules, before: Fight, { fight, events }: FightStep): Point[] {
  const blows = events.flatMap((event) => (event.type === 'hurt' && event.who !== 'hero' ? event : []));
  const dealt = blows.reduce((sum, { lost }) => sum + lost, 0);
  const stopped = blows.reduce((sum, { blocked }) => sum + blocked, 0);
  const spread = blows.some(({ who }) => who !== blows[0]?.who);
  const kills = blows.filter(({ hp }) => hp === 0).length;
  const guard = fight.hero.guard - before.hero.guard;
  const hp = fight.hero.hp - before.hero.hp;
  const { cost } = endingOf(rules, fight);
  const undecided = fight.result === 'undecided';
  const points = [
    (blows.length > 0 || events.some(({ type }) => type === 'dodged')) &&
      point('attack', 'harm', spread ? 'in all' : 'damage', dealt),
    kills > 0 && fight.result !== 'won' && point('slain', 'stunned', kills > 1 ? `kills ${kills}` : 'kills'),
    fight.result === 'won' && point('glory', 'stunned', 'wins'),
    fight.result === 'lost' && point('slain', 'harm', 'you fall'),
    stopped > 0 && point('block', 'plain', 'stopped', stopped),
    guard !== 0 && point('guard', 'guard', 'Guard', guard > 0 ? guard : `−${-guard}`),
    hp !== 0 && (hp > 0 ? point('mend', 'heal', 'HP', `+${hp}`) : point('mend', 'harm', 'HP', `−${-hp}`)),
    ...(undecided ? events.flatMap(pointOfEvent) : []),
    undecided &&
      fight.unrolled > before.unrolled &&
      point('die', 'dice', 'die', `+${fight.unrolled - before.unrolled}`),
    undecided && cost !== endingOf(rules, before).cost && point('wound', 'plain', 'at stake', cost),
  ].filter((each) => each !== false);
  return points.filter((each, index) => points.findLastIndex(({ word }) => word === each.word) === index);
}

/** What holds whichever monster is chosen, with a range where the amount depends on that. */
export function commonGist(gists: readonly (readonly Point[])[]): Point[] {
  const common = (gists[0] ?? []).flatMap((first) => {
    const alike = gists.flatMap(
      (gist) => gist.find(({ icon, tone }) => icon === first.icon && tone === first.tone) ?? [],
    );
    if (alike.length < gists.length) return [];
    const amounts = alike.map(({ amount }) => amount);
    if (amounts.every((amount) => amount === first.amount)) return first;
    if (!amounts.every((amount) => typeof amount === 'number')) return [];
    return { ...first, amount: `${Math.min(...amounts)}–${Math.max(...amounts)}` };
  });
  const varies = common.length === 0 && gists.some((gist) => gist.length > 0);
  return varies ? [point('eye', 'plain', 'by target')] : common;
}
