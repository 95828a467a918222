import { sure } from '../records.ts';
import type { Effect } from './Effect.ts';
import type { Fight, Foe } from './Fight.ts';
import type { FightRules, FoeCard, Intent } from './FightRules.ts';

/** All of a fight that bears on what a monster will do. */
type Moment = Pick<Fight, 'round' | 'hardship'>;

export function isWrathful({ trick }: FoeCard, { hp, maxHP }: Foe): boolean {
  return trick.type === 'wrath' && 2 * hp <= maxHP;
}

export function patternOf({ trick, pattern }: FoeCard, wrathful: boolean): readonly Intent[] {
  return wrathful && trick.type === 'wrath' ? trick.pattern : pattern;
}

export function roundsOfRage({ round, hardship }: Moment, ahead = 0): number {
  return Math.max(0, round + ahead + 1 - hardship.rageFrom);
}

/** An intent as its card has it. */
export function plainIntentOf(rules: FightRules, foe: Foe, ahead = 0): Intent {
  const card = rules.foes[foe.kind];
  const pattern = patternOf(card, isWrathful(card, foe));
  return sure(pattern[(foe.step + ahead) % pattern.length], 'an intent');
}

/** What a monster's blow of `base` comes to, this round or some rounds `ahead`. */
export function forceOf(rules: FightRules, fight: Moment, foe: Foe, base: number, ahead = 0): number {
  const { trick } = rules.foes[foe.kind];
  const revenge = trick.type === 'vengeful' && ahead === 0 ? trick.amount * foe.blows : 0;
  const force = fight.hardship.force * (1 + rules.rage * roundsOfRage(fight, ahead));
  const whole = Math.round((base + foe.might + revenge) * force);
  return foe.weak > ahead ? Math.floor(whole / 2) : whole;
}

/** What a monster will do unless it is stunned, with its exact numbers. With `ahead`, as far as is known yet. */
export function intentOf(rules: FightRules, fight: Moment, foe: Foe, ahead = 0): Intent {
  const { title, effects } = plainIntentOf(rules, foe, ahead);
  const exact = (effect: Effect): Effect =>
    effect.type === 'strike' ? { ...effect, base: forceOf(rules, fight, foe, effect.base, ahead) } : effect;
  return { title, effects: effects.map(exact) };
}
