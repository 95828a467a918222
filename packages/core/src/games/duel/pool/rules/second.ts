import {
  ANY,
  afflict,
  between,
  EVEN,
  from,
  guard,
  heal,
  ODD,
  pay,
  strike,
  upTo,
} from '../../../../fight/cards/shorthand.ts';
import { DAY, SECOND } from '../../../../time.ts';
import { frozen } from '../../../Ruleset.ts';
import type { DuelCard, PoolDuelRules } from './Ruleset.ts';

function attackOf(least: number, base: number, rate: number): DuelCard {
  return { title: 'Attack', faces: from(least), effects: [strike(base, { per: 'die', rate })] };
}

function guardOf(base: number, rate: number): DuelCard {
  return { title: 'Guard', faces: ANY, effects: [guard(base, { per: 'die', rate })] };
}

const HEROES: PoolDuelRules['heroes'] = {
  warrior: {
    hp: 304,
    attack: attackOf(2, 40, 6),
    guard: guardOf(14, 6),
    skill: {
      title: 'Crushing blow',
      faces: [6],
      effects: [strike(140), afflict('stunned', 1, { on: 'self' })],
    },
  },
  sorceress: {
    hp: 304,
    attack: attackOf(3, 36, 9),
    guard: guardOf(14, 6),
    skill: { title: 'Heal', faces: upTo(2), effects: [heal(70), { type: 'topple' }] },
  },
  thief: {
    hp: 287,
    attack: attackOf(2, 33, 6),
    guard: guardOf(14, 6),
    skill: {
      title: 'Surprise attack',
      faces: ODD,
      swift: true,
      effects: [strike(8, { per: 'die', rate: 4 })],
    },
  },
  paladin: {
    hp: 290,
    attack: attackOf(3, 40, 6),
    guard: guardOf(22, 7),
    skill: {
      title: 'Smite',
      faces: ANY,
      effects: [pay(15), strike(55, { per: 'die', rate: 9, pierces: true })],
    },
  },
};

const TECHNIQUES: PoolDuelRules['techniques'] = {
  sunder: { title: 'Sunder', faces: ODD, effects: [strike(50), afflict('open', 2)] },
  bash: { title: 'Bash', faces: upTo(2), effects: [strike(70), afflict('stunned', 1)] },
  hamstring: { title: 'Hamstring', faces: between(2, 3), effects: [strike(70), afflict('weak', 2)] },
  kindle: { title: 'Kindle', faces: between(3, 4), effects: [afflict('burning', 76)] },
  envenom: { title: 'Envenom', faces: upTo(2), effects: [strike(15), afflict('poisoned', 22)] },
  riposte: { title: 'Riposte', faces: upTo(3), effects: [guard(50), afflict('barbed', 40, { on: 'self' })] },
  parry: { title: 'Parry', faces: [1], effects: [guard(130)] },
  shieldSlam: { title: 'Shield slam', faces: between(2, 4), effects: [strike(90, { per: 'guard' })] },
  execute: { title: 'Execute', faces: between(2, 3), effects: [strike(65, { per: 'wounds', rate: 0.25 })] },
  backstab: { title: 'Backstab', faces: between(3, 4), effects: [strike(35, { per: 'spent', rate: 44 })] },
  iceLance: { title: 'Ice lance', faces: [4], effects: [strike(115, { pierces: true })] },
  windUp: { title: 'Wind up', faces: upTo(2), effects: [guard(80), { type: 'bank', face: 6 }] },
  frostNova: { title: 'Frost nova', faces: EVEN, effects: [strike(75), { type: 'raise', pips: -2 }] },
  invert: {
    title: 'Invert',
    faces: between(2, 3),
    swift: true,
    effects: [guard(10), { type: 'reshape', into: 'opposite' }],
  },
};

export const SECOND_DUEL: PoolDuelRules = frozen({
  version: 2,
  clock: { choices: [20, DAY / SECOND], usual: 20, reserve: 60 * SECOND, abandonedAfter: DAY },
  heroes: HEROES,
  techniques: TECHNIQUES,
  boutsToWin: 2,
  pool: 6,
  laidOut: 3,
  secondGuard: 35,
  lastPool: 6,
  draftTime: 20 * SECOND,
});
