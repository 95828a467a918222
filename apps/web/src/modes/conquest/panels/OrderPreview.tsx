import { type Conquest, rulesOf, type UnitState } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { LairOdds } from '../LairOdds.tsx';
import type { Intent } from '../useCommand.ts';
import type { Threat } from '../useThreats.ts';
import { describeThreat } from './describeThreat.ts';
import styles from './OrderPreview.module.css';
import { previewOf } from './previewOf.ts';

interface Props {
  readonly state: Conquest;
  readonly at: Coord;
  readonly intent: Intent;
  readonly unit: UnitState;
  readonly threat: Threat | undefined;
  /** The order would be planned, not given. */
  readonly planning: boolean;
  /** After a tap the preview has a button, which does what a second tap would. */
  readonly onConfirm?: () => void;
}

/** What an order would do, before it is given. */
export function OrderPreview({ state, at, intent, unit, threat, planning, onConfirm }: Props): ReactNode {
  const { deed, title, details } = previewOf(state, at, intent);
  const hostile = deed === 'Attack' || deed === 'Fight';
  return (
    <div className={clsx(styles.orderPreview, 'panel glass', hostile && styles.hostile)}>
      <div role="status">
        <b className="display">{title}</b>
        {intent.type === 'plan' && !rulesOf(state).forays && (
          <LairOdds state={state} side={state.active} at={at} />
        )}
        {details.map((detail) => (
          <small key={detail}>{detail}</small>
        ))}
        {intent.type === 'move' && threat && <small>{describeThreat(state, unit, at, threat)}</small>}
      </div>
      {onConfirm && (
        <button type="button" className="button" onClick={onConfirm}>
          {planning ? 'Plan' : deed}
        </button>
      )}
    </div>
  );
}
