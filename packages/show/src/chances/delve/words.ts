import { counted } from '@lairlands/core';
import type { Wording } from '../Wording.ts';
import type { DelveFactor } from './readRun.ts';

function raceOf(label: string): Wording {
  return {
    label,
    sentence: ({ name, isGood, amounts: [hp, left] }) =>
      `The fight is going ${isGood ? 'well' : 'badly'} for ${name}, with ${hp} HP against ${left}.`,
  };
}

export const DELVE_WORDS: Record<DelveFactor, Wording> = {
  way: {
    label: 'The way',
    sentence: ({ name, isGood, amounts: [cleared = 0, rooms = 0] }) =>
      isGood && cleared > 0
        ? `${name} has come through ${cleared} of ${rooms} rooms.`
        : `${name} has ${counted(rooms - cleared, 'room')} still to come through.`,
  },
  depth: {
    label: 'Depth',
    sentence: ({ isGood, amounts: [depth, depths] }) =>
      `This is depth ${depth} of ${depths}, ${isGood ? 'gentler' : 'harder'} than the usual one.`,
  },
  health: {
    label: 'Health',
    sentence: ({ name, isGood, amounts: [hp, maxHP] }) =>
      `${name} ${isGood ? 'has' : 'is down to'} ${hp} of ${maxHP} HP.`,
  },
  form: {
    label: 'Form',
    sentence: ({ name, isGood, amounts: [lost = 0, fights = 0] }) =>
      `${name} has lost ${lost === 0 ? 'no' : isGood ? `only ${lost}` : lost} HP in ${counted(fights, 'fight')}.`,
  },
  kit: {
    label: 'Kit',
    sentence: ({ name, isGood, amounts: [techniques = 0, relics = 0, sharpened = 0, gold] }) => {
      const kit = [
        techniques > 0 && counted(techniques, 'technique'),
        relics > 0 && counted(relics, 'relic'),
        sharpened > 0 && `${sharpened} sharpened`,
        `${gold} gold`,
      ];
      return `${name}’s kit is ${isGood ? 'rich' : 'thin'}: ${kit.filter(Boolean).join(', ')}.`;
    },
  },
  fight: raceOf('This fight'),
  lastFight: raceOf('Last fight'),
};
