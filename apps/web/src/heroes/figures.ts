import type { Range } from '@lairlands/core/battle';

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function span({ min, max }: Range): string {
  return `${min}–${max}`;
}
