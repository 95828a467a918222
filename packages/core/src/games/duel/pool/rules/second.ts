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
    hp: 280,
    attack: attackOf(2, 30, 5),
    guard: guardOf(10, 5),
    skill: {
      title: 'Crushing blow',
      faces: [6],
      effects: [strike(110), afflict('stunned', 1, { on: 'self' })],
    },
  },
  sorceress: {
    hp: 285,
    attack: attackOf(3, 28, 7),
    guard: guardOf(10, 5),
    skill: { title: 'Heal', faces: upTo(2), effects: [heal(60), { type: 'topple' }] },
  },
  thief: {
    hp: 275,
    attack: attackOf(2, 25, 5),
    guard: guardOf(10, 5),
    skill: {
      title: 'Surprise attack',
      faces: ODD,
      swift: true,
      effects: [strike(8, { per: 'die', rate: 3 })],
    },
  },
  paladin: {
    hp: 265,
    attack: attackOf(3, 30, 5),
    guard: guardOf(20, 6),
    skill: {
      title: 'Smite',
      faces: ANY,
      effects: [pay(15), strike(45, { per: 'die', rate: 7, pierces: true })],
    },
  },
};

const TECHNIQUES: PoolDuelRules['techniques'] = {
  sunder: { title: 'Sunder', faces: ODD, effects: [strike(20), afflict('open', 2)] },
  bash: { title: 'Bash', faces: upTo(2), effects: [strike(55), afflict('stunned', 1)] },
  hamstring: { title: 'Hamstring', faces: between(2, 3), effects: [strike(48), afflict('weak', 2)] },
  kindle: { title: 'Kindle', faces: between(3, 4), effects: [afflict('burning', 52)] },
  envenom: { title: 'Envenom', faces: upTo(2), effects: [strike(10), afflict('poisoned', 18)] },
  riposte: { title: 'Riposte', faces: upTo(3), effects: [guard(35), afflict('barbed', 30, { on: 'self' })] },
  parry: { title: 'Parry', faces: [1], effects: [guard(110)] },
  shieldSlam: { title: 'Shield slam', faces: between(2, 4), effects: [strike(68, { per: 'guard' })] },
  execute: { title: 'Execute', faces: between(2, 3), effects: [strike(45, { per: 'wounds', rate: 0.25 })] },
  backstab: { title: 'Backstab', faces: between(3, 4), effects: [strike(30, { per: 'spent', rate: 45 })] },
  iceLance: { title: 'Ice lance', faces: [4], effects: [strike(100, { pierces: true })] },
  windUp: { title: 'Wind up', faces: upTo(2), effects: [guard(70), { type: 'bank', face: 6 }] },
  frostNova: { title: 'Frost nova', faces: EVEN, effects: [strike(65), { type: 'raise', pips: -2 }] },
  invert: {
    title: 'Invert',
    faces: upTo(2),
    swift: true,
    effects: [{ type: 'reshape', into: 'opposite' }],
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
  secondGuard: 20,
  lastPool: 6,
  draftTime: 20 * SECOND,
});
