import { counted } from '@lairlands/core';
import { TRIALS } from '@lairlands/core/conquest';
import { TRIAL_TITLES } from '@lairlands/core/conquest/ages';
import type { Wording } from '../Wording.ts';
import type { ConquestFactor } from './terms.ts';

function toOther(other: number): string {
  return `to ${other || 'none'}`;
}

export const CONQUEST_WORDS: Record<ConquestFactor, Wording> = {
  glory: {
    label: 'Glory',
    sentence: ({ name, amounts: [own = 0, other = 0, due] }) =>
      own > other
        ? `${name} leads in glory, ${own} to ${other}.`
        : `${name} has ${own} glory to ${other}, and is about to collect ${due}.`,
  },
  gloryIncome: {
    label: 'Glory income',
    sentence: ({ name, amounts: [own, other = 0] }) => `${name} earns ${own} glory a turn ${toOther(other)}.`,
  },
  trial: {
    label: 'A trial',
    sentence: ({ name, amounts: [own = 0, other = 0, index = 0, , prize] }) => {
      const kind = TRIALS[index];
      const trial = kind ? `“${TRIAL_TITLES[kind]}”` : 'a trial';
      return own > other
        ? `${name} leads ${trial} ${own} to ${other}, for ${prize} glory.`
        : `${name} is on course to win ${trial}, for ${prize} glory.`;
    },
  },
  army: {
    label: 'Army',
    sentence: ({ name, amounts: [own = 0, other = 0] }) =>
      own > other
        ? `${name} has ${counted(own, 'soldier')} ${toOther(other)}, heroes aside.`
        : `${name} has stronger soldiers: ${own} to ${other}, heroes aside.`,
  },
  turn: { label: 'Next move', sentence: ({ name }) => `${name} has the next move.` },
  initiative: {
    label: 'Initiative',
    sentence: ({ name }) => `The armies are close, and ${name} strikes next.`,
  },
  hero: {
    label: 'Hero',
    sentence: ({ name, rival, amounts: [own, other, full, otherFull] }) =>
      other
        ? `${rival}’s hero is down to ${other} of ${otherFull} HP${own === full ? '' : `, and ${name}’s has ${own} of ${full}`}.`
        : `${rival}’s hero has fallen.`,
  },
  lairs: {
    label: 'Lairs cleared',
    sentence: ({ name, amounts: [own = 0, other = 0] }) =>
      `${name} has cleared ${counted(own, 'lair')} ${toOther(other)}.`,
  },
  siege: {
    label: 'Siege',
    sentence: ({ name, rival, amounts: [turns = 0] }) =>
      `${name} holds ${rival}’s capital, and takes it in ${counted(turns, 'turn')}.`,
  },
  threat: {
    label: 'Capital threatened',
    sentence: ({ name, rival, amounts: [units = 0] }) =>
      `${name} has ${counted(units, 'unit')} near ${rival}’s capital.`,
  },
  cities: {
    label: 'Cities',
    sentence: ({ name, amounts: [own, other] }) => `${name} has ${own} cities to ${other}.`,
  },
  income: {
    label: 'Income',
    sentence: ({ name, amounts: [own, other = 0] }) =>
      `${name} earns ${own} gold a turn ${toOther(other)}, before upkeep.`,
  },
  gold: {
    label: 'Gold',
    sentence: ({ name, rival, isDated, amounts: [own = 0, other = 0, due] }) => {
      if (own <= other)
        return `${name} ${isDated ? 'had' : 'has'} ${own} gold to ${other}, and a turn’s income${due ? ` of ${due}` : ''} to come.`;
      // Gold is spent within seconds, and the side's card then shows another figure.
      return isDated
        ? `${name} had ${own} gold ${toOther(other)} as the turn began.`
        : `${name} has ${own} gold to spend, and ${rival} ${other || 'none'}.`;
    },
  },
  builders: {
    label: 'Builders',
    sentence: ({ name }) => `${name} has more in Settlers and Workers.`,
  },
  arts: {
    label: 'Arts',
    sentence: ({ name, amounts: [own = 0, other = 0] }) =>
      own > other
        ? `${name} knows ${counted(own, 'art')} ${toOther(other)}.`
        : `${name} has learned the dearer arts.`,
  },
};
