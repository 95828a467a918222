import type { ActionCard, FightRules } from '../FightRules.ts';
import { ANY, from, guard, heal, ODD, pay, strike } from './shorthand.ts';

function attackOf(least: number, base: number, rate: number, sharp: number): ActionCard {
  return { title: 'Attack', faces: from(least), effects: [strike(base, { per: 'die', rate, sharp })] };
}

function guardOf(base: number, rate: number, sharp: number): ActionCard {
  return { title: 'Guard', faces: ANY, effects: [guard(base, { per: 'die', rate, sharp })] };
}

/** The die runs across each hero's range of damage in a Hunt, and the faces that would miss there cannot attack. */
export const HEROES: FightRules['heroes'] = {
  warrior: {
    hp: 125,
    dice: 3,
    attack: attackOf(2, 30, 5, 8),
    guard: guardOf(15, 4, 6),
    skill: { title: 'Crushing blow', faces: [6], effects: [strike(125, { sharp: 35 }), { type: 'tire' }] },
  },
  sorceress: {
    hp: 75,
    dice: 4,
    attack: attackOf(3, 21, 4, 7),
    guard: guardOf(6, 4, 5),
    skill: {
      title: 'Heal',
      faces: ANY,
      once: true,
      effects: [heal(10, { per: 'die', rate: 3, sharp: 14 })],
    },
  },
  thief: {
    hp: 75,
    dice: 4,
    attack: attackOf(2, 16, 4, 6),
    guard: guardOf(4, 4, 4),
    skill: {
      title: 'Surprise attack',
      faces: ODD,
      effects: [strike(4, { per: 'die', rate: 3, sharp: 14 }), { type: 'roll' }],
    },
  },
  paladin: {
    hp: 100,
    dice: 3,
    attack: attackOf(3, 27, 3, 10),
    guard: guardOf(15, 4, 6),
    skill: {
      title: 'Smite',
      faces: ANY,
      effects: [pay(6), strike(55, { per: 'die', rate: 5, pierces: true, sharp: 25 })],
    },
  },
};
