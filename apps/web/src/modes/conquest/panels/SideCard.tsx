import { capitalised } from '@lairlands/core';
import { type Conquest, type Side, seatOf } from '@lairlands/core/conquest';
import { describeBonus, incomeOf, total } from '@lairlands/core/conquest/economy';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Meter } from '../../../ui/Meter.tsx';
import { PlayerName } from '../../../ui/PlayerName.tsx';
import { useLagging } from '../useLagging.ts';
import styles from './SideCard.module.css';

function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function listParts(parts: Readonly<Record<string, number>>): string {
  const told = Object.entries(parts).flatMap(([part, amount]) =>
    amount ? [`${part} ${signed(amount)}`] : [],
  );
  return told.join(', ') || 'nothing yet';
}

interface Props {
  readonly viewerState: ViewerState<'conquest'>;
  readonly state: Conquest;
  readonly side: Side;
  readonly atRight?: boolean;
}

/** A side's glory and gold. It opens into where they come from. */
export const SideCard = memo(function SideCard({ viewerState, state, side, atRight }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { faction, hero, gold, glory, heroReturns } = state.sides[side];
  const counted = useLagging(state);
  const income = useMemo(() => incomeOf(counted, side), [counted, side]);
  const seat = seatOf(side);
  const { players, outcome } = viewerState.view;
  const hidden = state.seenBy !== undefined && state.seenBy !== side;
  const name = (
    <PlayerName
      name={players[seat]?.name}
      you={seat === viewerState.viewer}
      bot={players[seat]?.bot !== undefined}
    />
  );
  const people = `${capitalised(side)} · ${capitalised(faction)}`;
  const absence = heroReturns && !outcome && `${hero.name} returns in round ${heroReturns}`;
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
          <small className={absence ? 'problem' : 'muted'}>
            {absence ? `Hero back in round ${heroReturns}` : people}
          </small>
        </span>
        <span className={styles.sideGlory}>
          <Icon name="glory" /> <b>{glory}</b>
          <small className={styles.goal}>
            {' '}
            of {state.gloryGoal}
            <span className="unseen"> glory</span>
          </small>
          {!hidden && <small> {signed(total(income.glory))}</small>}
        </span>
        <span className={styles.sideGold}>
          <Icon name="gold" /> <b>{hidden ? '?' : gold}</b>
          <span className="unseen"> gold</span>
          {!hidden && <small> {signed(total(income.gold))}</small>}
        </span>
        <Meter className={styles.progress} value={glory} max={state.gloryGoal ?? glory} />
      </button>
      {open && (
        <Dialog
          label={`${capitalised(side)}’s realm`}
          className={styles.realm}
          onClose={() => setOpen(false)}
        >
          <Portrait kind={hero.kind} tint={side} />
          <h2>{name}</h2>
          <p className="muted">
            {people} · {hero.name} the {capitalised(hero.kind)}
          </p>
          {absence && <p className="problem">{absence}.</p>}
          <p>
            <b>{glory}</b> of the {state.gloryGoal} glory that wins.
          </p>
          {!hidden && <p>Glory each turn: {listParts(income.glory)}.</p>}
          {!hidden && <p>Gold each turn: {listParts(income.gold)}.</p>}
          <p>{describeBonus(faction, state)}</p>
          <button type="button" className="button" onClick={() => setOpen(false)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
});
