import type { HeroKind } from '../../battle/roster.ts';
import type { ActionCard, FightRules, TechniqueCard } from '../FightRules.ts';
import { afflict, EVEN, from, guard, heal, ODD, pay, strike, upTo } from './shorthand.ts';

function taughtTo<Id extends string>(
  hero: HeroKind,
  cards: Record<Id, ActionCard>,
): Record<Id, TechniqueCard> {
  const entries = Object.entries<ActionCard>(cards).map(([id, card]) => [id, { ...card, hero }]);
  return Object.fromEntries(entries);
}

const WARRIOR = taughtTo('warrior', {
  sunder: { title: 'Sunder', faces: ODD, effects: [strike(26, { sharp: 24 }), afflict('open', 2)] },
  bash: {
    title: 'Bash',
    faces: upTo(2),
    recovery: 2,
    effects: [strike(12), afflict('stunned', 1)],
    sharpened: { faces: upTo(4) },
  },
  cleave: { title: 'Cleave', faces: upTo(3), effects: [strike(48, { on: 'foes', sharp: 14 })] },
  execute: {
    title: 'Execute',
    faces: upTo(3),
    recovery: 1,
    effects: [strike(42, { per: 'wounds', rate: 0.25, sharp: 25 })],
  },
  roar: {
    title: 'Roar',
    faces: upTo(2),
    recovery: 1,
    effects: [afflict('weak', 1, { on: 'foes' }), guard(5, { sharp: 14 })],
  },
  windUp: { title: 'Wind up', faces: upTo(3), effects: [guard(5, { sharp: 12 }), { type: 'bank', face: 6 }] },
  riposte: {
    title: 'Riposte',
    faces: upTo(3),
    effects: [guard(26, { sharp: 6 }), afflict('barbed', 28, { on: 'self', sharp: 7 })],
  },
});

const SORCERESS = taughtTo('sorceress', {
  kindle: { title: 'Kindle', faces: upTo(3), effects: [afflict('burning', 38, { sharp: 12 })] },
  fireball: {
    title: 'Fireball',
    faces: from(3),
    recovery: 1,
    effects: [strike(24, { on: 'foes', sharp: 12 }), afflict('burning', 20, { on: 'foes' })],
  },
  combust: {
    title: 'Combust',
    faces: upTo(4),
    effects: [strike(38, { per: 'burning', rate: 1.5, sharp: 15 })],
  },
  frostNova: {
    title: 'Frost nova',
    faces: upTo(2),
    recovery: 1,
    effects: [strike(4, { on: 'foes', sharp: 16 }), afflict('weak', 1, { on: 'foes' })],
  },
  iceLance: { title: 'Ice lance', faces: EVEN, effects: [strike(50, { doubledBy: 'weak', sharp: 14 })] },
  invert: {
    title: 'Invert',
    faces: upTo(3),
    effects: [{ type: 'reshape', into: 'opposite' }],
    sharpened: { effects: [guard(12), { type: 'reshape', into: 'opposite' }] },
  },
  fission: {
    title: 'Fission',
    faces: from(4),
    effects: [{ type: 'reshape', into: 'halves' }],
    sharpened: { faces: from(2) },
  },
});

const THIEF = taughtTo('thief', {
  envenom: { title: 'Envenom', faces: upTo(3), effects: [strike(10), afflict('poisoned', 19, { sharp: 7 })] },
  miasma: { title: 'Miasma', faces: upTo(3), effects: [afflict('poisoned', 13, { on: 'foes', sharp: 6 })] },
  fester: {
    title: 'Fester',
    faces: EVEN,
    recovery: 1,
    effects: [afflict('poisoned', 15, { per: 'poisoned', rate: 0.5, sharp: 12 })],
  },
  flurry: { title: 'Flurry', faces: upTo(3), effects: [strike(17, { times: 3, sharp: 5 })] },
  backstab: {
    title: 'Backstab',
    faces: upTo(4),
    effects: [strike(10, { per: 'spent', rate: 10, sharp: 18 })],
  },
  sleight: {
    title: 'Sleight',
    faces: from(2),
    effects: [strike(13, { sharp: 12 }), { type: 'reshape', into: 'lower' }],
  },
  vanish: { title: 'Vanish', faces: upTo(3), effects: [guard(10, { per: 'spent', rate: 6, sharp: 12 })] },
});

const PALADIN = taughtTo('paladin', {
  shieldSlam: { title: 'Shield slam', faces: upTo(4), effects: [strike(15, { per: 'guard', sharp: 20 })] },
  bastion: {
    title: 'Bastion',
    faces: upTo(2),
    effects: [guard(32, { sharp: 12 }), { type: 'bank', face: 1 }],
    recovery: 1,
  },
  retribution: {
    title: 'Retribution',
    faces: upTo(3),
    effects: [guard(22, { sharp: 10 }), afflict('barbed', 0, { on: 'self', per: 'guard', rate: 0.5 })],
  },
  consecrate: {
    title: 'Consecrate',
    faces: EVEN,
    effects: [strike(26, { on: 'foes', sharp: 12 }), guard(24)],
  },
  layOnHands: {
    title: 'Lay on hands',
    faces: upTo(3),
    once: true,
    effects: [heal(10, { sharp: 10 }), guard(10)],
  },
  fervour: {
    title: 'Fervour',
    faces: upTo(3),
    recovery: 1,
    effects: [pay(5, { sharp: -2 }), { type: 'gain', faces: [3, 4] }],
  },
  reckoning: { title: 'Reckoning', faces: upTo(4), effects: [strike(28, { per: 'ownWounds', sharp: 20 })] },
});

export const TECHNIQUE_CARDS: FightRules['techniques'] = {
  ...WARRIOR,
  ...SORCERESS,
  ...THIEF,
  ...PALADIN,
  parry: { title: 'Parry', faces: upTo(2), effects: [guard(36, { sharp: 10 })] },
  gamble: { title: 'Gamble', faces: upTo(2), effects: [guard(6, { sharp: 10 }), { type: 'roll' }] },
  hamstring: {
    title: 'Hamstring',
    faces: upTo(3),
    recovery: 2,
    effects: [strike(10, { sharp: 25 }), afflict('weak', 2)],
  },
  focus: { title: 'Focus', faces: upTo(2), effects: [guard(22, { sharp: 8 }), { type: 'raise', pips: 2 }] },
};
