import type { Outcome } from '@lairlands/core';
import type { ReactNode } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { Rematch } from '../../match/Rematch.tsx';
import { ClaimOffer } from '../../match/ratings/ClaimOffer.tsx';
import { RatingsMoved } from '../../match/ratings/RatingsMoved.tsx';
import { Result } from '../shared/battle/Result.tsx';
import type { FirstState, PoolState } from './editions.ts';
import { nameInDuel, whyDuelEnded } from './naming.ts';

interface Props extends Seated<'duel'> {
  readonly viewerState: FirstState | PoolState;
  readonly outcome: Outcome;
  /** Its edition's review. */
  readonly children?: ReactNode;
}

const TITLES = { won: 'Victory', lost: 'Defeat' };

export function DuelEnd({ outcome, children, ...seated }: Props): ReactNode {
  const { viewerState } = seated;
  const { view, viewer } = viewerState;
  const { winner } = outcome;
  const verdict =
    winner === undefined || viewer === 'spectator' ? undefined : winner === viewer ? 'won' : 'lost';
  const neutral =
    winner === undefined
      ? 'A draw'
      : `${nameInDuel(viewerState, winner)} wins for ${view.players[winner]?.name}`;
  return (
    <Result title={verdict ? TITLES[verdict] : neutral} verdict={verdict} actions={<Rematch {...seated} />}>
      <p>{whyDuelEnded(viewerState, outcome)}</p>
      <RatingsMoved viewerState={viewerState} />
      <ClaimOffer viewerState={viewerState} />
      {children}
    </Result>
  );
}
