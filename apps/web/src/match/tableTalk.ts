import { type Outcome, type Seat, type TableEvent, TIMEOUTS_TO_FORFEIT } from '@lairlands/core';
import type { Line } from './Chronicle.tsx';

/** What a seat is called at the start of a sentence. The reader's is "You". */
export type Naming = (seat: Seat) => string;

/** Why a match of two ended, if it was not by the rules of its game. */
export function whyEnded({ winner = 0, reason }: Outcome, who: Naming): string | undefined {
  const loser = who(1 - winner);
  const reasons: Partial<Record<Outcome['reason'], string>> = {
    drawAgreed: 'Both sides agreed to a draw.',
    resigned: `${loser} resigned.`,
    outOfTime: `${loser} ran out of time ${TIMEOUTS_TO_FORFEIT} turns in a row.`,
    left: `${loser} left the match.`,
    abandoned: `${loser} abandoned the match.`,
  };
  return reasons[reason];
}

export function tableLine(
  event: TableEvent,
  who: Naming,
  why: (outcome: Outcome) => string,
): Line | undefined {
  const does = (seat: Seat, verb: string): string => `${who(seat)} ${verb}${who(seat) === 'You' ? '' : 's'}`;
  switch (event.type) {
    case 'joined':
    case 'picked':
      return undefined;
    case 'drawOffered':
      return { text: `${does(event.seat, 'offer')} a draw.`, tone: 'major' };
    case 'drawDeclined':
      return { text: `${does(event.seat, 'decline')} the draw.`, tone: 'plain' };
    case 'timedOut':
      return { text: `${does(event.seat, 'run')} out of time.`, tone: 'major' };
    case 'ended':
      return { text: why(event.outcome), tone: 'major' };
  }
}
