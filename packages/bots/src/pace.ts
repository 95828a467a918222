import type { MatchEvent } from '@lairlands/core';

const PAUSE_MS: Partial<Record<MatchEvent['type'], number>> = {
  turnBegan: 700,
  moved: 380,
  struck: 750,
  mended: 600,
  killed: 300,
  founded: 600,
  improved: 300,
  recruited: 400,
  reloaded: 250,
  fightBegan: 900,
  fought: 700,
  boutBegan: 1200,
  boutEnded: 1400,
  skillUsed: 400,
  paid: 400,
  missed: 800,
  blocked: 800,
  wounded: 900,
  healed: 850,
  caught: 850,
  extraTurn: 400,
  draftBegan: 2200,
  drafted: 900,
  poolRolled: 1100,
  taken: 1300,
};

/** How long a bot waits before its next order, so that a viewer can follow these events. */
export function pauseAfter(events: readonly MatchEvent[]): number {
  return events.reduce((total, { type }) => total + (PAUSE_MS[type] ?? 0), 0);
}
