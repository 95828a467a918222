import {
  MINUTE,
  type Outcome,
  type Seat,
  type TableEvent,
  TIMEOUTS_TO_FORFEIT,
  WAITS,
} from '@lairlands/core';
import type { Line } from './Chronicle.tsx';

/** What a seat is called at the start of a sentence. The reader's own has no name. */
export type Naming = (seat: Seat) => string | undefined;

export function does(name: string | undefined, verb: string): string {
  return name === undefined ? `You ${verb}` : `${name} ${verb}s`;
}

/** Why a match of two ended, if it was not by the rules of its game. */
export function whyEnded({ winner = 0, reason }: Outcome, who: Naming): string | undefined {
  const loser = who(1 - winner) ?? 'You';
  const reasons: Partial<Record<Outcome['reason'], string>> = {
    drawAgreed: 'Both sides agreed to a draw.',
    cancelled: 'The match was aborted.',
    resigned: `${loser} resigned.`,
    outOfTime: `${loser} ran out of time ${TIMEOUTS_TO_FORFEIT} turns in a row.`,
    left: `${loser} stayed away for over ${WAITS.absence / MINUTE} minutes, and the win was claimed.`,
    abandoned: `${loser} abandoned the match.`,
  };
  return reasons[reason];
}

export function tableLine(
  event: TableEvent,
  who: Naming,
  why: (outcome: Outcome) => string,
): Line | undefined {
  switch (event.type) {
    case 'joined':
    case 'picked':
      return undefined;
    case 'drawOffered':
      return { text: `${does(who(event.seat), 'offer')} a draw.`, tone: 'major' };
    case 'drawDeclined':
      return { text: `${does(who(event.seat), 'decline')} the draw.`, tone: 'plain' };
    case 'timedOut':
      return { text: `${does(who(event.seat), 'run')} out of time.`, tone: 'major' };
    case 'ended':
      return { text: why(event.outcome), tone: 'major' };
  }
}
