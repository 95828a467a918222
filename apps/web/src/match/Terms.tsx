import { capitalised, type MatchView } from '@lairlands/core';
import type { ReactNode } from 'react';
import { describeClock } from '../ui/spans.ts';
import { TermList } from '../ui/TermList.tsx';
import { useSession } from './session/useSession.ts';

/** Every setting of a match, for those about to agree to it. */
export function Terms({ view }: { view: MatchView }): ReactNode {
  const { mode, listed, rated } = view;
  const terms = {
    Game: capitalised(mode),
    ...(rated && { Stakes: 'Rated' }),
    ...useSession().mode.termsOf(view),
    Clock: describeClock(view.clock),
    'Open to': listed ? 'Everyone: listed on the home page' : 'Those with the link',
  };
  return <TermList terms={terms} />;
}
