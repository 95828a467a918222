import type { Outcome } from '@lairlands/core';
import { type Conquest, enemyOf, rulesOf, SIDES, seatOf, sideOf } from '@lairlands/core/conquest';
import { keyMoments, narrate } from '@lairlands/core/conquest/chronicle';
import { clsx } from 'clsx';
import { type ReactNode, use, useState } from 'react';
import { Link } from 'wouter';
import { ChatContext, hasCompany } from '../../../match/chat/chatControls.ts';
import { HighlightsButton } from '../../../match/highlights/HighlightsButton.tsx';
import type { Seated } from '../../../match/ModeUi.ts';
import { ClaimOffer } from '../../../match/ratings/ClaimOffer.tsx';
import { RatingsMoved } from '../../../match/ratings/RatingsMoved.tsx';
import { useSession } from '../../../match/session/useSession.ts';
import { GuessVerdict } from '../../../match/show/GuessVerdict.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { SeatName } from '../../../ui/PlayerName.tsx';
import { chronicleOf } from '../chronicleOf.ts';
import { Lesson } from '../review/Lesson.tsx';
import { ReviewButton } from '../review/ReviewButton.tsx';
import { verdictOf } from '../verdictOf.ts';
import { Charts } from './Charts.tsx';
import styles from './ConquestEnd.module.css';
import { Laurels } from './Laurels.tsx';
import { Reckoning } from './Reckoning.tsx';
import { WhatNext } from './WhatNext.tsx';

const MOMENTS = 6;

export function ConquestEnd({
  state,
  outcome,
  ...seated
}: Seated<'conquest'> & { state: Conquest; outcome: Outcome }): ReactNode {
  const { viewerState } = seated;
  const { player } = useSession();
  const [shown, setShown] = useState(
    !player.store.getState().used && !/[?&](at=|highlights)/.test(location.search),
  );
  const chatControls = use(ChatContext);
  const chat = (): void => {
    setShown(false);
    chatControls?.setOpen(true);
  };
  const { title, why } = verdictOf(viewerState, state, outcome);
  const winner = outcome.winner === undefined ? undefined : sideOf(outcome.winner);
  const reader = viewerState.viewer === 'spectator' ? undefined : sideOf(viewerState.viewer);
  // The trials have a table of their own.
  const untabled = chronicleOf(viewerState.chronicle).filter(({ type }) => type !== 'trialJudged');
  const moments = keyMoments(untabled, MOMENTS).map(({ round, event }, index) => ({
    index,
    round,
    text: narrate(event, state, reader),
  }));
  if (!shown) {
    return (
      <div className={clsx('panel glass stack', styles.afterwards)}>
        <div className={styles.lookBack}>
          <button
            type="button"
            className="button"
            aria-label="Show the result"
            onClick={() => setShown(true)}
          >
            Result
          </button>
          <ReviewButton />
        </div>
        <WhatNext {...seated} />
      </div>
    );
  }
  return (
    <Dialog label="Result" className={styles.conquestEnd} unasked onClose={() => setShown(false)}>
      <Laurels
        state={state}
        winner={winner}
        sombre={reader !== undefined && winner === enemyOf(reader)}
        title={title}
        why={why}
      />
      <RatingsMoved viewerState={viewerState} />
      <ClaimOffer viewerState={viewerState} />
      <GuessVerdict />
      {state.round > 1 && (
        <Lesson>
          <ReviewButton />
        </Lesson>
      )}
      {rulesOf(state).ages && state.round > 1 && <Reckoning state={state} reader={reader} />}
      <p className={clsx('row', styles.keys)}>
        {SIDES.map((side) => (
          <span key={side} className={clsx(styles.key, side)}>
            <SeatName viewerState={viewerState} seat={seatOf(side)} />
          </span>
        ))}
      </p>
      {state.round > 1 && <Charts state={state} />}
      {moments.length > 0 && (
        <section className={styles.moments}>
          <h3 className="label">Key moments</h3>
          <ol>
            {moments.map(({ index, round, text }) => (
              <li key={index}>
                <span className="muted">Round {round}</span> {text}
              </li>
            ))}
          </ol>
        </section>
      )}
      <div className={clsx('row', styles.endActions)}>
        <Link href="/" className="button">
          Home
        </Link>
        <button type="button" className="button" onClick={() => setShown(false)}>
          Look at the map
        </button>
        <button type="button" className="button" onClick={() => player.playFromStart()}>
          Watch the replay
        </button>
        <HighlightsButton />
        {chatControls && viewerState.seats.length > 0 && hasCompany(viewerState) && (
          <button type="button" className="button" onClick={chat}>
            Talk
          </button>
        )}
        <WhatNext {...seated} />
      </div>
    </Dialog>
  );
}
