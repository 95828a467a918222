import type { Technique } from '../../../../fight/kinds.ts';
import type { Perk } from '../Perk.ts';
import type { ForayRules, Gift } from '../Ruleset.ts';

const of = ['hero'] as const;

const MIGHT: Perk = { type: 'force', factor: 1.2, of };
const HIDE: Perk = { type: 'cover', factor: 0.8, of };
const STRIDE: Perk = { type: 'stride', of };
const VIGOUR: Perk = { type: 'rest', amount: 30, of };
const READINESS: Perk = { type: 'readiness', rounds: 1 };
const LEAD: Perk = { type: 'force', factor: 1.2, when: 'led' };
const BANE: Perk = { type: 'force', factor: 1.5, when: 'wilds', of };
const AMBUSH: Perk = { type: 'force', factor: 1.35, when: 'flanking', of };

function either(one: Technique, perk: Perk, other: Technique, otherPerk: Perk): Gift[] {
  return [
    { technique: one, perk },
    { technique: other, perk: otherPerk },
  ];
}

export const GIFTS: ForayRules['gifts'] = {
  warrior: [
    either('sunder', MIGHT, 'riposte', HIDE),
    either('windUp', READINESS, 'bash', STRIDE),
    either('execute', BANE, 'roar', LEAD),
  ],
  sorceress: [
    either('kindle', MIGHT, 'parry', HIDE),
    either('iceLance', BANE, 'invert', READINESS),
    either('fireball', LEAD, 'frostNova', STRIDE),
  ],
  thief: [
    either('flurry', MIGHT, 'vanish', HIDE),
    either('backstab', AMBUSH, 'sleight', READINESS),
    either('envenom', BANE, 'hamstring', LEAD),
  ],
  paladin: [
    either('shieldSlam', MIGHT, 'layOnHands', VIGOUR),
    either('consecrate', LEAD, 'bastion', HIDE),
    either('reckoning', BANE, 'fervour', STRIDE),
  ],
};
