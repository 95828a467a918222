import type { MatchEvent } from '@lairlands/core';
import type { FightEvent } from '@lairlands/core/fight';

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
  withdrew: 600,
  hunted: 750,
  wildSlain: 500,
  fed: 300,
  pillaged: 500,
  sacrificed: 500,
  learned: 700,
  decreed: 900,
  grew: 700,
  wildCame: 500,
  wildMoved: 380,
  breathed: 900,
  mauled: 400,
  plundered: 600,
  trialJudged: 900,
  ageBegan: 1500,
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
  descended: 2500,
  entered: 1200,
  offered: 2500,
  took: 1600,
  walkedOn: 1400,
  rolled: 1100,
  spent: 950,
  acted: 1100,
  stoodStunned: 600,
  trickWorked: 500,
  fightEnded: 1700,
};

/** Of a foray, whose many small events are shown several at a stroke. */
const FORAY_PAUSE_MS: Partial<Record<FightEvent['type'], number>> = {
  rolled: 900,
  spent: 650,
  acted: 700,
  stoodStunned: 500,
  trickWorked: 400,
  hurt: 300,
  fightEnded: 1700,
};

function pauseFor(event: MatchEvent): number {
  return (event.type === 'diced' ? FORAY_PAUSE_MS[event.blow.type] : PAUSE_MS[event.type]) ?? 0;
}

/** How long a bot waits before its next order, so that a viewer can follow these events. */
export function pauseAfter(events: readonly MatchEvent[]): number {
  return events.reduce((total, event) => total + pauseFor(event), 0);
}
