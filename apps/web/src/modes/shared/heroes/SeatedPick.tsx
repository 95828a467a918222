import type { Mode, Seat } from '@lairlands/core';
import type { ReactNode } from 'react';
import { CancelMatch } from '../../../match/CancelMatch.tsx';
import { Expiry } from '../../../match/Expiry.tsx';
import { MatchBar } from '../../../match/MatchBar.tsx';
import type { Seated } from '../../../match/ModeUi.ts';
import { SeatRating } from '../../../match/ratings/SeatRating.tsx';
import { TableNotices } from '../../../match/TableNotices.tsx';
import { SeatName } from '../../../ui/PlayerName.tsx';
import { NameField } from './NameField.tsx';
import { PickPage } from './PickPage.tsx';

interface Props<M extends Mode> {
  readonly seated: Seated<M>;
  readonly seat: Seat;
  readonly title: string;
  /** Where the mode tells it before the pick. */
  readonly side?: string;
  /** The button that sends the pick, where a card does not. */
  readonly ready?: ReactNode;
  readonly children: ReactNode;
}

/** A pick at a table of two, with how the rival stands. */
export function SeatedPick<M extends Mode>({
  seated,
  seat,
  title,
  side,
  ready,
  children,
}: Props<M>): ReactNode {
  const { viewerState } = seated;
  const rival = viewerState.view.players[1 - seat];
  const lead = (
    <>
      <p>
        {side && `You play ${side}. `}Your rival <SeatName viewerState={viewerState} seat={1 - seat} />{' '}
        {rival?.ready ? 'is ready' : 'is still choosing'}. Picks are secret.
      </p>
      {viewerState.view.rated && (
        <p>
          <b>Rated:</b> your <SeatRating viewerState={viewerState} seat={seat} /> against{' '}
          <SeatRating viewerState={viewerState} seat={1 - seat} />
        </p>
      )}
      {!rival?.bot && <Expiry view={viewerState.view} />}
    </>
  );
  const footer = (
    <>
      {ready}
      <NameField />
      <CancelMatch {...seated} />
    </>
  );
  return (
    <>
      <MatchBar viewerState={viewerState} />
      <PickPage title={title} lead={lead} footer={footer} notices={<TableNotices {...seated} />}>
        {children}
      </PickPage>
    </>
  );
}
