import type { Patch } from '@lairlands/core';
import { sizeOf } from './sizeOf.ts';

type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Finds what rebuilding a match would make and cost, without paying for it. `applyPatch` copies every object that a
 * patch touches, so a small patch on a wide state is dear. This changes one state in place, and only counts the copies.
 */
export class PatchMeter {
  readonly #widths = new WeakMap<Fields, number>();
  readonly state: Fields = Object.create(null);
  /** In `state`. */
  values = 1;
  copies = 0;

  apply(patch: Patch, target: Fields = this.state): void {
    let width = this.#widths.get(target) ?? 0;
    this.copies += width;
    for (const key in patch) {
      const [old, change] = [target[key], patch[key]];
      if (!isFields(old) || !isFields(change)) {
        width += Number(change !== null) - Number(old !== undefined);
        this.#replace(target, key, isFields(change) ? Object.create(null) : change);
      }
      if (isFields(change)) this.apply(change, target[key] as Fields);
    }
    this.#widths.set(target, width);
  }

  #replace(target: Fields, key: string, value: unknown): void {
    if (key in target) this.values -= sizeOf(target[key]).values;
    if (value === null) delete target[key];
    else {
      target[key] = value;
      this.values += sizeOf(value).values;
    }
  }
}
