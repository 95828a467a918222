import { capitalised, counted, withArticle } from '../../grammar.ts';
import { reshaped } from '../changeDice.ts';
import type { Amount, DiceEffect, Effect, Measure, Measured } from '../Effect.ts';
import type { FightRules } from '../FightRules.ts';
import { isCountedInRounds } from '../fighters.ts';

/** Whose card it is, and the die that would be spent on it, if that is known. */
export interface Reading {
  readonly by: 'hero' | 'foe' | 'duellist' | 'rival' | 'watched';
  readonly face?: number;
  readonly pips?: number;
}

const MEASURES: Record<Measure, string> = {
  die: 'die',
  guard: 'your Guard',
  spent: 'dice spent this round',
  ownWounds: 'your missing HP',
  wounds: 'its missing HP',
  burning: 'its Burning',
  poisoned: 'its poison',
};

const DUEL_MEASURES: Record<Measure, string> = {
  ...MEASURES,
  spent: 'your takes this pool',
  wounds: 'your rival’s missing HP',
  burning: 'your rival’s Burning',
  poisoned: 'your rival’s poison',
};

const RIVAL_MEASURES: Record<Measure, string> = {
  die: 'die',
  guard: 'their Guard',
  spent: 'their takes this pool',
  ownWounds: 'their missing HP',
  wounds: 'your missing HP',
  burning: 'your Burning',
  poisoned: 'your poison',
};

const WATCHED_MEASURES: Record<Measure, string> = {
  ...RIVAL_MEASURES,
  wounds: 'the rival’s missing HP',
  burning: 'the rival’s Burning',
  poisoned: 'the rival’s poison',
};

const MEASURES_BY = {
  hero: MEASURES,
  foe: MEASURES,
  duellist: DUEL_MEASURES,
  rival: RIVAL_MEASURES,
  watched: WATCHED_MEASURES,
};

const RATES: Readonly<Record<number, string>> = {
  0.25: '¼ of ',
  0.5: '½ of ',
  1: '',
  1.5: '1½ × ',
};

const RESHAPINGS = {
  opposite: 'the die comes back upside down',
  halves: 'the die splits into two halves',
  lower: 'the die comes back one lower',
} as const;

/** "20 damage + your Guard", or "30 + 5 × die damage". */
export function amountText({ base, per, rate = 1 }: Amount, noun: string, { by, pips }: Reading): string {
  if (!per) return `${base} ${noun}`;
  if (per === 'die')
    return pips ? `${base + Math.floor(rate * pips)} ${noun}` : `${base} + ${rate} × die ${noun}`;
  const growth = `${RATES[rate] ?? `${rate} × `}${MEASURES_BY[by][per]}`;
  return base ? `${base} ${noun} + ${growth}` : `${noun} equal to ${growth}`;
}

function reachText({ on }: Amount, { by }: Reading): string {
  if (on === 'friends') return ' to all monsters';
  return on === 'foes' && by === 'hero' ? ' to all' : '';
}

function describeMeasured(effect: Measured, reading: Reading): string {
  const amount = (noun: string): string => amountText(effect, noun, reading) + reachText(effect, reading);
  switch (effect.type) {
    case 'strike':
      return [
        effect.times ? `${effect.times} × ${amount('damage')}` : amount('damage'),
        effect.doubledBy && `doubled if it is ${capitalised(effect.doubledBy)}`,
        effect.pierces && 'passes Guard and armour, stops mending',
      ]
        .filter(Boolean)
        .join(', ');
    case 'guard':
      return amount('Guard');
    case 'heal':
      return reading.by === 'hero' ? `regain ${amount('HP')} lost in this fight` : `restores ${amount('HP')}`;
    case 'pay':
      return `pay ${amount('HP')}`;
    case 'strengthen':
      return `${effect.on === 'friends' ? 'all monsters’' : 'its'} blows gain ${effect.base}`;
    case 'afflict':
      return describeAffliction(effect, reading);
  }
}

function describeAffliction(effect: Measured & { type: 'afflict' }, reading: Reading): string {
  const { condition, base, on } = effect;
  const name = condition === 'poisoned' ? 'poison' : capitalised(condition);
  if (!isCountedInRounds(condition)) return amountText(effect, name, reading) + reachText(effect, reading);
  if (condition === 'stunned') return 'stuns';
  if (reading.by === 'foe')
    return `${on === 'self' ? 'it is' : 'you are'} ${name} for ${counted(base, 'round')}`;
  return `${on === 'foes' ? 'all are ' : ''}${name} for ${counted(base, 'round')}`;
}

function diceText(faces: readonly number[]): string {
  return faces.map((face) => `a ${face}`).join(' and ');
}

export function describeDiceEffect(effect: DiceEffect, { face }: Reading): string {
  switch (effect.type) {
    case 'roll':
      return 'roll another die';
    case 'reshape':
      return face ? `gain ${diceText(reshaped(effect.into, face)) || 'no die'}` : RESHAPINGS[effect.into];
    case 'gain':
      return `gain ${diceText(effect.faces)}`;
    case 'raise':
      return `your other dice gain ${effect.pips}`;
    case 'topple':
      return 'the highest die left becomes a 1';
    case 'bank':
      return `an extra ${effect.face} next round`;
    case 'tire':
      return 'one die fewer next round';
    case 'hex':
      return 'your best die next round becomes a 1';
  }
}

/** A phrase, in lower case. */
export function describeEffect(rules: FightRules, effect: Effect, reading: Reading): string {
  if ('base' in effect) return describeMeasured(effect, reading);
  if (effect.type === 'summon')
    return `calls ${withArticle(rules.foes[effect.kind].title)}, if there is room`;
  return effect.type === 'perish' ? 'it is gone' : describeDiceEffect(effect, reading);
}

export function describeEffects(rules: FightRules, effects: readonly Effect[], reading: Reading): string {
  return effects.map((effect) => describeEffect(rules, effect, reading)).join('; ');
}
