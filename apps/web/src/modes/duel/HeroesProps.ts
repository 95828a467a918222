import type { HeroPick, Ruled } from '@lairlands/core';

/** What either edition's hero cards are given. */
export interface HeroesProps {
  readonly ruled: Ruled;
  readonly busy: boolean;
  readonly tint: 'blue' | 'red';
  readonly onPick: (pick: HeroPick) => void;
}
