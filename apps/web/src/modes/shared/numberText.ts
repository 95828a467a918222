import type { Range } from '@lairlands/core/battle';

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function span({ min, max }: Range): string {
  // The word joiner keeps a line from breaking after the dash.
  return `${min}–\u2060${max}`;
}
