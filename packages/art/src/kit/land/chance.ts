import { MathUtils } from 'three';
import type { Part } from '../Part.ts';
import { seeded } from '../random.ts';

/** The next number of the stream that `seeded` began. */
export function between(low: number, high: number): number {
  return MathUtils.lerp(low, high, MathUtils.seededRandom());
}

export function oneOf<T>(first: T, ...others: T[]): T {
  const choices = [first, ...others];
  return choices[Math.floor(between(0, choices.length))] ?? first;
}

/** A picture for each layout, named `kind-0`, `kind-1` and so on. */
export function variants<L>(
  kind: string,
  layouts: readonly L[],
  build: (layout: L) => Part,
): Record<string, () => Part> {
  const variant = (layout: L, index: number) => (): Part => {
    seeded(index + 1);
    return build(layout);
  };
  return Object.fromEntries(layouts.map((layout, index) => [`${kind}-${index}`, variant(layout, index)]));
}
