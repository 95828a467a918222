import { capitalised } from '@lairlands/core';
import type { Challenge, LobbyRow } from '@lairlands/protocol';
import { calls } from './calls.ts';

export interface Waiting {
  /** In the match on screen. */
  readonly ownTurn: boolean;
  /** The guest's other matches against people, most urgent first. */
  readonly others: readonly LobbyRow[];
  readonly challenges: readonly Pick<Challenge, 'rival'>[];
}

/** What loses most by waiting comes first. */
function newsOf({ ownTurn, others, challenges: [challenge] }: Waiting): string | undefined {
  if (ownTurn) return 'Your turn';
  const calling = others.filter(calls);
  if (calling.some(({ tournament, phase }) => tournament && phase === 'picking'))
    return 'Your round has begun';
  if (calling.length > 0) return 'A match is waiting';
  if (challenge) return `${challenge.rival} challenges you`;
  const slow = others.find(({ yourTurn }) => yourTurn);
  return slow && `Your turn in a ${capitalised(slow.mode)}`;
}

export function titleOf(waiting: Waiting): string {
  const news = newsOf(waiting);
  return news ? `${news} · Lairlands` : 'Lairlands';
}
