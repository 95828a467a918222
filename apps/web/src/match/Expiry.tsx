import type { MatchView } from '@lairlands/core';
import type { ReactNode } from 'react';
import { TournamentLink } from './TournamentLink.tsx';
import { Countdown } from './time/Countdown.tsx';

/** How long a match waits for its second player, or for the picks. */
export function Expiry({ view: { phase, deadline, tournament } }: { view: MatchView }): ReactNode {
  if (deadline === undefined || (phase !== 'open' && phase !== 'picking')) return null;
  if (tournament)
    return (
      <p>
        <TournamentLink tie={tournament} />: whoever has not picked in <Countdown until={deadline} />{' '}
        forfeits.
      </p>
    );
  return (
    <p>
      {phase === 'open' ? 'The invite expires in ' : 'Both must pick within '}
      <Countdown until={deadline} />.
    </p>
  );
}
