import type { FighterEffect } from '../../../fight/Effect.ts';
import { isCountedInRounds } from '../../../fight/fighters.ts';
import type { Condition } from '../../../fight/kinds.ts';
import { amountText, describeDiceEffect, type Reading } from '../../../fight/words/describeEffect.ts';
import { narrateFighter } from '../../../fight/words/narrateFighter.ts';
import { capitalised, counted, type Subject, says, thirdPerson, YOU } from '../../../grammar.ts';
import type { Seat } from '../../Game.ts';
import { type DuelAction, duelActionOf } from './actions.ts';
import { heroAt, type PoolDuel, type PoolDuelEvent } from './PoolDuel.ts';
import type { DuelEffect, PoolDuelRules } from './rules/Ruleset.ts';

/** Whose card it is to the reader: their own, their rival's, or that of a hero whom they only watch. */
export type CardOwner = 'duellist' | 'rival' | 'watched';

type CardReading = Reading & { readonly by: CardOwner };

const PERSONS: Record<CardOwner, readonly [user: string, target: string]> = {
  duellist: ['you are', 'your rival is'],
  rival: ['they are', 'you are'],
  watched: ['they are', 'the rival is'],
};

function describeFighterEffect(effect: FighterEffect, reading: CardReading): string {
  const amount = (noun: string): string => amountText(effect, noun, reading);
  const [userIs, targetIs] = PERSONS[reading.by];
  switch (effect.type) {
    case 'strike':
      return [
        effect.times ? `${effect.times} × ${amount('damage')}` : amount('damage'),
        effect.doubledBy && `doubled if ${targetIs} ${capitalised(effect.doubledBy)}`,
        effect.pierces && 'past Guard',
      ]
        .filter(Boolean)
        .join(', ');
    case 'afflict': {
      const { condition, base, on } = effect;
      if (!isCountedInRounds(condition))
        return amount(condition === 'poisoned' ? 'poison' : capitalised(condition));
      const span = base > 1 ? ` for ${counted(base, 'take')}` : '';
      return `${on === 'self' ? userIs : targetIs} ${capitalised(condition)}${span}`;
    }
    case 'guard':
      return amount('Guard');
    case 'heal':
      return `regain ${amount('HP')}`;
    case 'pay':
      return `pay ${amount('HP')}`;
  }
}

function describeDuelEffect(effect: DuelEffect, reading: CardReading): string {
  if ('base' in effect) return describeFighterEffect(effect, reading);
  if (effect.type === 'bank') return `an extra ${effect.face} in the next pool`;
  if (effect.type === 'topple') return 'the top die becomes a 1';
  if (effect.type === 'raise')
    return `the dice left ${effect.pips > 0 ? 'gain' : 'lose'} ${Math.abs(effect.pips)}`;
  return describeDiceEffect(effect, { by: 'hero' });
}

/** With a `face`, its numbers are worked out for that die. */
export function describeDuelAction(
  { effects, swift }: DuelAction,
  { face, by = 'duellist' }: { readonly face?: number; readonly by?: CardOwner } = {},
): string {
  const reading = { by, pips: face };
  const phrases = effects.map((effect) => describeDuelEffect(effect, reading));
  return `${capitalised([...phrases, ...(swift ? ['take again'] : [])].join('; '))}.`;
}

export function describeDuelCondition(condition: Condition, amount: number): string {
  const takes = amount === 1 ? 'next take' : `next ${amount} takes`;
  switch (condition) {
    case 'open':
      return `Takes half as much again from blows, in the rival’s ${takes}.`;
    case 'weak':
      return `Blows deal half, in their ${takes}.`;
    case 'stunned':
      return 'Must take the lowest die next.';
    case 'burning':
      return `Takes ${amount} after their next take, and then the fire halves. Guard stops it.`;
    case 'poisoned':
      return `Loses ${amount} HP after each of their takes in this bout. Guard does not stop it.`;
    case 'barbed':
      return `An attacker takes ${amount} for each blow, until the pool is empty.`;
  }
}

export function describeDuelGuard(guard: number): string {
  return `Stops the next ${guard} damage. It stays until it is used up.`;
}

export function describeLastPool({ lastPool }: PoolDuelRules): string {
  return `If both heroes stand when pool ${lastPool} is empty, the one with the greater share of HP wins the bout.`;
}

/** `nameOf` gives no name for the reader's own seat. Any position of the Duel will do. */
export function narrateDuel(
  rules: PoolDuelRules,
  duel: PoolDuel,
  event: PoolDuelEvent,
  nameOf: (seat: Seat) => string | undefined,
): string {
  const subjectOf = (seat: Seat): Subject => {
    const name = nameOf(seat);
    return name === undefined ? YOU : thirdPerson(name);
  };
  const titleOf = (who: Seat, id: DuelAction['id']): string =>
    duelActionOf(rules, heroAt(duel, who).kind, id).title;
  switch (event.type) {
    case 'draftBegan':
      return `Bout ${event.bout} · ${says(subjectOf(event.opener), 'draft')} first.`;
    case 'drafted':
      return `${says(subjectOf(event.who), 'draft')} ${titleOf(event.who, event.technique)}.`;
    case 'poolRolled':
      return `Pool ${event.pool}: ${event.dice.join(', ')}. ${says(subjectOf(event.opener), 'take')} first.`;
    case 'taken':
      return `${says(subjectOf(event.who), 'take')} a ${event.die} for ${titleOf(event.who, event.action)}.`;
    case 'diceChanged':
      return `Dice left: ${event.dice.join(', ')}.`;
    case 'banked':
      return `A ${event.face} is put by for the next pool.`;
    case 'takesAgain':
      return `${says(subjectOf(event.who), 'take')} again.`;
    case 'fell':
      return `${says(subjectOf(event.who), 'fall')}.`;
    case 'lastPoolEnded':
      return 'The last pool is empty. The bout goes to the hero with the greater share of HP.';
    case 'boutEnded':
      return `${says(subjectOf(event.winner), 'win')} bout ${event.bout}.`;
    default:
      return narrateFighter(event, (who) => subjectOf(Number(who)), 'take');
  }
}
