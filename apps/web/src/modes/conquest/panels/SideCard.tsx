import { capitalised } from '@lairlands/core';
import { type Conquest, rulesOf, type Side, seatOf, sideOf } from '@lairlands/core/conquest';
import { artRow, decreeOf } from '@lairlands/core/conquest/arts';
import { incomeOf, total } from '@lairlands/core/conquest/economy';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { Meter } from '../../../ui/Meter.tsx';
import { PlayerName } from '../../../ui/PlayerName.tsx';
import { CourtIcon } from '../court/CourtIcon.tsx';
import { isVeiled } from '../court/reader.ts';
import { decreeStateOf } from '../decree/decreeState.ts';
import { useLagging } from '../useLagging.ts';
import { heroAbsence } from './heroAbsence.ts';
import { Realm } from './Realm.tsx';
import styles from './SideCard.module.css';
import { signed } from './signed.ts';

interface Props {
  readonly viewerState: ViewerState<'conquest'>;
  readonly state: Conquest;
  readonly side: Side;
  readonly atRight?: boolean;
}

/** A side's glory and gold. It opens into where they come from. */
export const SideCard = memo(function SideCard({ viewerState, state, side, atRight }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { faction, hero, gold, glory } = state.sides[side];
  const counted = useLagging(state);
  const income = useMemo(() => incomeOf(counted, side), [counted, side]);
  // In the last round, only a side whose turn is still to begin has income to come.
  const earns =
    !state.outcome &&
    (state.round < rulesOf(state).lastRound || (state.active === state.starter && side !== state.active));
  const seat = seatOf(side);
  const { players, outcome } = viewerState.view;
  const hidden = isVeiled(state, side);
  const reader = viewerState.viewer === 'spectator' ? undefined : sideOf(viewerState.viewer);
  const name = (
    <PlayerName
      name={players[seat]?.name}
      you={seat === viewerState.viewer}
      bot={players[seat]?.bot !== undefined}
      account={players[seat]?.account}
    />
  );
  const people = `${capitalised(side)} · ${capitalised(faction)}`;
  const absence = heroAbsence(state, side);
  return (
    <>
      <button
        type="button"
        className={clsx(
          styles.sideCard,
          'panel glass',
          side,
          atRight && styles.atRight,
          side === state.active && !outcome && styles.onTurn,
        )}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Portrait kind={hero.kind} tint={side} className={clsx(styles.sideFace, absence && styles.fallen)} />
        <span className={styles.sideName}>
          <b className="display">{name}</b>
          <small className={absence ? 'problem' : 'muted'}>{absence ? `Hero ${absence}` : people}</small>
        </span>
        <span className={styles.sideGlory}>
          <Icon name="glory" /> <b>{glory}</b>
          {state.gloryGoal && <small className={styles.goal}> of {state.gloryGoal}</small>}
          <span className="unseen"> glory</span>
          {!hidden && earns && <small> {signed(total(income.glory))}</small>}
        </span>
        <span className={styles.sideGold}>
          <Icon name="gold" /> <b>{hidden ? '?' : gold}</b>
          <span className="unseen"> gold</span>
          {!hidden && earns && <small> {signed(total(income.gold))}</small>}
        </span>
        {state.gloryGoal ? (
          <Meter className={styles.progress} value={glory} max={state.gloryGoal} />
        ) : (
          <Powers state={state} side={side} />
        )}
      </button>
      {open && <Realm state={state} reader={reader} side={side} name={name} onClose={() => setOpen(false)} />}
    </>
  );
});

/** The decree and the arts at a glance. The card opens into their words. */
function Powers({ state, side }: Pick<Props, 'state' | 'side'>): ReactNode {
  const { faction, arts = [] } = state.sides[side];
  const decree = decreeOf(state, side);
  const status = decreeStateOf(state, side);
  return (
    <span className={styles.powers}>
      {decree && (
        <small className={clsx(styles.decree, status === 'Spent' && 'muted')}>
          <CourtIcon name={faction} /> {decree.title}{' '}
          {status === 'Last chance' ? 'ready' : status.toLowerCase()}
        </small>
      )}
      {arts.map((art) => (
        <span key={art} title={artRow(state, art).title}>
          <CourtIcon name={art} />
        </span>
      ))}
    </span>
  );
}
