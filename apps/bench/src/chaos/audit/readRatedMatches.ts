import { applyPatch, type Match } from '@lairlands/core';
import type { Store } from '@lairlands/server/store';

/** By code, every rated match as its log leaves it, whether or not any client heard of it. */
export async function readRatedMatches({ db, log }: Store): Promise<Map<string, Match>> {
  const matches = new Map<string, Match>();
  for (const { id } of await db.selectFrom('matches').select('id').execute()) {
    const opening = (await log.lastSnapshot(id, 0))?.match;
    if (opening?.rated)
      matches.set(
        id,
        (await log.stepsAfter(id, 0)).reduce((match, { patch }) => applyPatch(match, patch), opening),
      );
  }
  return matches;
}
