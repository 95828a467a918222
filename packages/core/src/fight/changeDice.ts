import type { Dice } from '../dice/Dice.ts';
import type { Doing } from './blows.ts';
import type { Draft } from './Draft.ts';
import type { DiceEffect, FaceEffect } from './Effect.ts';

export const TOP_FACE = 6;

export function rollFaces(dice: Dice, count: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(dice.between(1, TOP_FACE));
  return faces;
}

export function reshaped(into: (DiceEffect & { type: 'reshape' })['into'], face: number): number[] {
  switch (into) {
    case 'opposite':
      return [TOP_FACE + 1 - face];
    case 'halves':
      return [Math.ceil(face / 2), Math.floor(face / 2)].filter(Boolean);
    case 'lower':
      return [face - 1].filter(Boolean);
  }
}

/** The dice that are left, once a die with this `face` has been spent on an effect. */
export function facesAfter(dice: readonly number[], effect: FaceEffect, face: number): number[] {
  switch (effect.type) {
    case 'reshape':
      return [...dice, ...reshaped(effect.into, face)];
    case 'gain':
      return [...dice, ...effect.faces];
    case 'raise':
      return dice.map((die) => Math.max(1, Math.min(TOP_FACE, die + effect.pips)));
    case 'topple': {
      const highest = dice.lastIndexOf(Math.max(...dice));
      return dice.map((die, index) => (index === highest ? 1 : die));
    }
  }
}

export function changeDice({ fight, events }: Draft, effect: DiceEffect, { by, face = 1 }: Doing): void {
  const { next } = fight;
  switch (effect.type) {
    case 'roll':
      fight.unrolled++;
      return;
    case 'tire':
    case 'bank':
    case 'hex':
      fight.next = {
        fewer: next.fewer + (effect.type === 'tire' ? 1 : 0),
        banked: effect.type === 'bank' ? [...next.banked, effect.face] : next.banked,
        hexed: next.hexed || effect.type === 'hex',
      };
      events.push({ type: 'nextRollChanged', by, change: effect.type, next: fight.next });
      return;
    default:
      fight.dice = facesAfter(fight.dice, effect, face);
      events.push({ type: 'diceChanged', dice: fight.dice });
  }
}
