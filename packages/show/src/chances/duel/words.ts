import { capitalised, listed } from '@lairlands/core';
import { CONDITIONS, type Condition } from '@lairlands/core/fight';
import type { Wording } from '../Wording.ts';
import type { DuelFactor } from './readBout.ts';

/** For the conditions whose names do not tell what they do. */
const MEANINGS: Partial<Record<Condition, string>> = {
  open: ', and takes more damage',
  weak: ', and deals less damage',
};

/** None names a die or an action, so that no spectator can pass on a move. */
export const DUEL_WORDS: Record<DuelFactor, Wording> = {
  bouts: {
    label: 'Bouts won',
    sentence: ({ name, amounts: [own, other] }) => `${name} leads ${own}–${other} in bouts.`,
  },
  health: {
    label: 'Health',
    sentence: ({ name, amounts: [own = 0, other = 0, full, otherFull] }) =>
      own > other
        ? `${name} has ${own} HP to ${other}.`
        : `${name} is less hurt, with ${own} of ${full} HP to ${other} of ${otherFull}.`,
  },
  guard: {
    label: 'Guard',
    sentence: ({ name, amounts: [own, other, owed] }) =>
      owed
        ? `${name} will begin the bout with ${own} Guard.`
        : `${name} has ${own} Guard${other ? ` to ${other}` : ''}.`,
  },
  conditions: {
    label: 'Conditions',
    sentence: ({ rival, amounts: [, ailments = 0] }) => {
      const all = CONDITIONS.filter((_, bit) => ailments & (1 << bit));
      const [only, other] = all;
      return `${rival} is ${listed(all.map(capitalised))}${(only && !other && MEANINGS[only]) || ''}.`;
    },
  },
  pool: {
    label: 'The pool',
    sentence: ({ name, amounts: [dice] }) =>
      dice === 1 ? `The last die favours ${name}.` : `The ${dice} dice in the pool favour ${name}.`,
  },
  finish: { label: 'In reach', sentence: ({ name }) => `${name} could win the bout with this pool.` },
  opening: { label: 'First choice', sentence: ({ name }) => `${name} has first choice of the next pool.` },
};
