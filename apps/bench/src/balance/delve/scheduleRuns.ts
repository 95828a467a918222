import { DELVERS } from '@lairlands/bots/delve';
import { keysOf } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import type { Settings } from '../settings.ts';
import type { Trial } from './playRun.ts';

/** Every player gets the same seeds, with the heroes in turn. */
export function scheduleRuns({ matches, seed, depth }: Settings): Trial[] {
  const laps = Array.from({ length: Math.ceil(matches / HERO_KINDS.length) }, () => HERO_KINDS);
  return laps
    .flat()
    .slice(0, matches)
    .flatMap((hero, index) =>
      keysOf(DELVERS).map((delver) => ({ seed: `${seed}/${index}`, delver, hero, depth })),
    );
}
