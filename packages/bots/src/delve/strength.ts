import type { Adventurer, FoeKind, Kit } from '@lairlands/core/fight';
import FITTED from './worths.json' with { type: 'json' };

/** For each hero, a fit of the logarithm of a fight's cost, made by `pnpm balance --mode delve --fit`. */
const WORTHS: Readonly<Record<string, Readonly<Record<string, number>>>> = FITTED;

/** Added to the HP that a fight costs before its logarithm is taken. */
export const COST_OFFSET = 30;
const SOFTNESS = 10;

/** What a kit has, one thing at a time. */
export function singlesOf({ techniques, sharpened, relics }: Kit): string[] {
  return [...techniques, ...relics, ...sharpened.map((action) => `sharp ${action}`)];
}

/** Each technique with each other technique and relic. */
export function pairsOf({ techniques, relics }: Kit): string[] {
  return techniques.flatMap((one) =>
    [...techniques.filter((other) => other > one), ...relics].map((other) => `${one} ${other}`),
  );
}

const bandNames = new WeakMap<object, string>();

export function bandName(foes: readonly FoeKind[]): string {
  const name = bandNames.get(foes) ?? `against ${foes.join(' ')}`;
  bandNames.set(foes, name);
  return name;
}

export function worthOf(kind: Adventurer['kind'], features: readonly string[]): number {
  return features.reduce((sum, feature) => sum + (WORTHS[kind]?.[feature] ?? 0), 0);
}

/** By how much a hero's kit lowers the logarithm of a fight's cost. */
export function strengthOf({ kind, kit }: Adventurer): number {
  return worthOf(kind, [...singlesOf(kit), ...pairsOf(kit)]);
}

/** The HP that a band is expected to cost a hero of this strength. */
export function costOf(kind: Adventurer['kind'], strength: number, foes: readonly FoeKind[]): number {
  const fitted = Math.exp(-worthOf(kind, [bandName(foes)]) - strength) - COST_OFFSET;
  // It nears 0 smoothly, so that more strength is always worth something.
  return SOFTNESS * Math.log1p(Math.exp(fitted / SOFTNESS));
}
