import { best as bestIfAny } from '../best.ts';

/** The first item with the highest score. It throws for an empty list, and for a score that is no number. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  if (items.length === 0) throw new RangeError('best was given nothing to choose from.');
  const found = bestIfAny(items, (item) => {
    const value = score(item);
    // A misspelt field gives NaN, with which a bot would play badly and never say why.
    if (typeof value === 'number' && !Number.isNaN(value)) return value;
    throw new TypeError(`best needs a number as the score of ${JSON.stringify(item)}, and got ${value}.`);
  });
  return found ?? (items[0] as T);
}
