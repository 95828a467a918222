import { isDrafting, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import type { ReactNode } from 'react';
import type { Seated } from '../../../match/ModeUi.ts';
import { TableNotices } from '../../../match/TableNotices.tsx';
import { useKeptFocus } from '../../shared/dice/useKeptFocus.ts';
import { DuelEnd } from '../DuelEnd.tsx';
import type { PoolState } from '../editions.ts';
import { leftSeat } from '../naming.ts';
import { PoolReview } from '../review/PoolReview.tsx';
import { useReviewCoach } from '../review/useReviewCoach.ts';
import type { Coach } from './Coach.ts';
import { Draft } from './Draft.tsx';
import { DuelField } from './DuelField.tsx';
import { DuelKit } from './DuelKit.tsx';
import { Pool } from './Pool.tsx';
import styles from './PoolScreen.module.css';
import { chosenByClock } from './recap.ts';
import { useFlight } from './useFlight.ts';
import { useHolding } from './useHolding.ts';
import { useTakeCue } from './useTakeCue.ts';

interface Props extends Seated<'duel'> {
  readonly viewerState: PoolState;
  readonly coach?: Coach;
}

/** The two heroes, each over their actions, and between those the draft or the pool. */
export function PoolTable({ coach: lesson, ...seated }: Props): ReactNode {
  const review = useReviewCoach();
  const coach = lesson ?? review;
  const state = seated.viewerState;
  const { game: duel, outcome, place } = state.view;
  const holding = useHolding(poolDuelRulesOf(duel), duel, place && duel.active);
  const playing = useTakeCue(state);
  const keptFocus = useKeptFocus(`[data-tray] ${coach?.dice ? '[data-advised]' : 'button'}, [data-offer]`);
  useFlight(playing.cue);
  const left = leftSeat(state);
  const shared = { state, holding, cue: playing.cue };
  const stage = outcome ? 'end' : isDrafting(duel) ? 'draft' : 'bout';
  return (
    <div {...keptFocus} className={styles.table} data-stage={stage}>
      <DuelField state={state} playing={playing} after={outcome ? undefined : holding.forecast?.duel}>
        <TableNotices {...seated} instead={chosenByClock(state)} />
      </DuelField>
      <div className={styles.middle}>
        {outcome && (
          <DuelEnd {...seated} outcome={outcome}>
            <PoolReview viewerState={state} />
          </DuelEnd>
        )}
        {stage === 'draft' && <Draft key={duel.bout} state={state} coach={coach} />}
        {stage === 'bout' && <Pool {...shared} coach={coach} />}
      </div>
      {!outcome && (
        <>
          <DuelKit {...shared} className={styles.left} seat={left} advised={coach?.actions} />
          <DuelKit {...shared} className={styles.right} seat={1 - left} advised={coach?.rivalActions} />
        </>
      )}
    </div>
  );
}
