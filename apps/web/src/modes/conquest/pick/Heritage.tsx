import type { Ruled } from '@lairlands/core';
import { type FactionKind, rulesOf, type Side } from '@lairlands/core/conquest';
import { describeDecree, describeUnit } from '@lairlands/core/conquest/arts';
import { describeBonus } from '@lairlands/core/conquest/economy';
import { TRAITS } from '@lairlands/core/conquest/units';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { CourtIcon } from '../court/CourtIcon.tsx';
import styles from './Heritage.module.css';
import { ownUnitOf } from './ownUnitOf.ts';

interface Props {
  readonly ruled: Ruled;
  readonly faction: FactionKind;
  readonly side: Side;
}

/** What a faction brings: its bonus, its own unit and its decree. */
export function Heritage({ ruled, faction, side }: Props): ReactNode {
  const unit = ownUnitOf(ruled, faction);
  const decree = rulesOf(ruled).decrees?.[faction];
  return (
    <ul className={styles.heritage}>
      <li>
        <Icon name={faction} /> <span>{describeBonus(faction, ruled)}</span>
      </li>
      {unit && (
        <li>
          <Portrait kind={`unit-${unit}`} tint={side} />
          <span>
            <b>{TRAITS[unit].title}</b> {describeUnit(ruled, unit)}
          </span>
        </li>
      )}
      {decree && (
        <li>
          <CourtIcon name={faction} />
          <span>
            <b>{decree.title}</b> {describeDecree(decree)} Once an age.
          </span>
        </li>
      )}
    </ul>
  );
}
