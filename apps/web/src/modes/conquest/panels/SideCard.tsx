import { capitalised } from '@lairlands/core';
import { type Conquest, type Side, seatOf } from '@lairlands/core/conquest';
import { describeBonus, incomeOf, total } from '@lairlands/core/conquest/economy';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Meter } from '../../../ui/Meter.tsx';
import { PlayerName } from '../../../ui/PlayerName.tsx';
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

export function SideCard({
  viewerState,
  state,
  side,
}: {
  viewerState: ViewerState<'conquest'>;
  state: Conquest;
  side: Side;
}): ReactNode {
  const { faction, hero, gold, glory, heroReturns } = state.sides[side];
  const income = incomeOf(state, side);
  const seat = seatOf(side);
  const player = viewerState.view.players[seat];
  const hidden = state.seenBy !== undefined && state.seenBy !== side;
  return (
    <details className={clsx(styles.sideCard, 'panel', side)}>
      <summary>
        <Icon name={faction} />
        <span className={styles.sideCardName}>
          <b className="display">
            <PlayerName
              name={player?.name}
              you={seat === viewerState.viewer}
              bot={player?.bot !== undefined}
            />
          </b>
          <small className="muted">
            {capitalised(side)} · {capitalised(faction)} · {capitalised(hero.kind)}
          </small>
        </span>
        <span className={styles.sideCardGold}>
          <b>
            <Icon name="gold" /> {hidden ? '?' : gold}
            <span className="unseen"> gold</span>
          </b>
          {!hidden && <small className="muted">{signed(total(income.gold))}</small>}
        </span>
        <span className={styles.sideCardGlory}>
          <Icon name="glory" /> <b>{glory}</b>{' '}
          <span className="muted">
            of {state.gloryGoal} glory{!hidden && ` · ${signed(total(income.glory))} a turn`}
          </span>
          <Meter className={styles.progress} value={glory} max={state.gloryGoal} />
          {heroReturns && !viewerState.view.outcome && (
            <small className="problem">
              {hero.name} returns in round {heroReturns}
            </small>
          )}
        </span>
      </summary>
      {!hidden && <p>Gold each turn: {listParts(income.gold)}.</p>}
      {!hidden && <p>Glory each turn: {listParts(income.glory)}.</p>}
      <p>{describeBonus(faction, state)}</p>
    </details>
  );
}
