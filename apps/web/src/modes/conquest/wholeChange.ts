import { shownHP } from '@lairlands/core/conquest/chronicle';

/** A wound or a healing in whole points: the difference between the health shown before and after it. */
export function wholeChange(before: number, after: number): number {
  return Math.max(1, Math.abs(shownHP(before) - shownHP(after)));
}
