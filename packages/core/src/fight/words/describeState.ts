import type { NextRoll, Who } from '../Fight.ts';

export function describeGuard(who: Who, guard: number): string {
  const until = who === 'hero' ? 'through the monsters’ reply' : 'until the monsters next move';
  return `Stops the next ${guard} damage. It lasts ${until}.`;
}

export function describeMight(might: number): string {
  return `Its blows have gained ${might} for the rest of the fight. Its intent counts that in.`;
}

/** A sentence for each thing that is known of the next roll. */
export function describeNextRoll({ fewer, banked, hexed }: NextRoll): Record<keyof NextRoll, string | false> {
  return {
    fewer:
      fewer > 0 && `The next roll has ${fewer === 1 ? 'a die' : `${fewer} dice`} fewer, but at least one.`,
    banked: banked.length > 0 && `The next roll gains ${banked.map((face) => `a ${face}`).join(' and ')}.`,
    hexed: hexed && 'The best die of the next roll becomes a 1.',
  };
}
