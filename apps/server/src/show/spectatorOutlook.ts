import type { Match } from '@lairlands/core';
import { type Outlook, outlookOf } from '@lairlands/show';
import type { LiveMatch } from '../matches/LiveMatch.ts';

const found = new WeakMap<Match, Outlook | undefined>();

/** Who is winning as spectators see it, worked out at most once a step. It is not for a guest who `playsAnother`. */
export function spectatorOutlook({ match, history }: LiveMatch): Outlook | undefined {
  if (!found.has(match)) found.set(match, outlookOf(history.viewFor('spectator')));
  return found.get(match);
}
