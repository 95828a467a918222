import type { Doing } from './blows.ts';
import type { Draft } from './Draft.ts';
import type { DiceEffect } from './Effect.ts';

export const TOP_FACE = 6;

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

export function changeDice({ fight, events }: Draft, effect: DiceEffect, { by, face = 1 }: Doing): void {
  const { dice, next } = fight;
  switch (effect.type) {
    case 'roll':
      fight.unrolled++;
      return;
    case 'reshape':
      fight.dice = [...dice, ...reshaped(effect.into, face)];
      break;
    case 'gain':
      fight.dice = [...dice, ...effect.faces];
      break;
    case 'raise':
      fight.dice = dice.map((die) => Math.min(TOP_FACE, die + effect.pips));
      break;
    default:
      fight.next = {
        fewer: next.fewer + (effect.type === 'tire' ? 1 : 0),
        banked: effect.type === 'bank' ? [...next.banked, effect.face] : next.banked,
        hexed: next.hexed || effect.type === 'hex',
      };
      events.push({ type: 'nextRollChanged', by, change: effect.type, next: fight.next });
      return;
  }
  events.push({ type: 'diceChanged', dice: fight.dice });
}
