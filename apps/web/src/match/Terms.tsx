import { capitalised } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { useChallenges } from '../api/friendQueries.ts';
import { describeClock } from '../ui/spans.ts';
import { TermList } from '../ui/TermList.tsx';
import { useSession } from './session/useSession.ts';

/** Every setting of a match, for those about to agree to it. */
export function Terms({ viewerState: { match, view } }: { viewerState: ViewerState }): ReactNode {
  const { mode, listed, rated } = view;
  const { sent, received } = useChallenges();
  const seatIsFree = view.phase === 'open' && ![...sent, ...received].some((each) => each.match === match);
  const terms = {
    Game: capitalised(mode),
    ...(rated && { Stakes: 'Rated' }),
    ...(view.from && { Stakes: `None: it plays on from round ${view.from.round} of another match` }),
    ...useSession().mode.termsOf(view),
    Clock: describeClock(view.clock),
    [seatIsFree ? 'Open to' : 'Spectators']: listed
      ? 'Everyone: listed on the home page'
      : 'Those with the link',
  };
  return <TermList terms={terms} />;
}
