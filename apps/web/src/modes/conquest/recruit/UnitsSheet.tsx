import type { Conquest } from '@lairlands/core/conquest';
import { describeUnit } from '@lairlands/core/conquest/arts';
import { recruitRow, TRAITS } from '@lairlands/core/conquest/units';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { Sheet } from '../court/Sheet.tsx';
import { looksOf } from '../map/pieces/looksOf.ts';
import { type Army, purposeOf, type RecruitOffer } from './offers.ts';
import styles from './UnitsSheet.module.css';

interface Props {
  readonly state: Conquest;
  readonly offers: readonly RecruitOffer[];
  readonly army: Army;
  readonly onClose: () => void;
}

/** The side's recruits with all their numbers, and what an army costs to keep. */
export function UnitsSheet({ state, offers, army, onClose }: Props): ReactNode {
  const row = ({ kind, price, lacks }: RecruitOffer): ReactNode => {
    const { hp, attack, range, moves, armor, upkeep } = recruitRow(state, kind);
    const numbers = { HP: hp, Attack: attack, Range: range, Moves: moves, Armor: armor, Upkeep: upkeep };
    return (
      <li key={kind}>
        <Portrait kind={looksOf(state, { side: state.active, kind }).kind} tint={state.active} />
        <div>
          <h3>
            {TRAITS[kind].title} <small>{price} gold</small>{' '}
            {lacks && <small className="problem">Needs {lacks.title}</small>}
          </h3>
          <p className={styles.numbers}>
            {Object.entries(numbers)
              .filter(([, amount]) => amount > 0)
              .map(([name, amount]) => (
                <span key={name}>
                  {name} <b>{amount}</b>{' '}
                </span>
              ))}
          </p>
          <p className="muted">{describeUnit(state, kind) || `${purposeOf(state, kind).words}.`}</p>
        </div>
      </li>
    );
  };
  return (
    <Sheet wide title="Your units" icon={<Icon name="swords" />} onClose={onClose}>
      <p>
        Soldiers in your pay: <b>{army.soldiers}</b>. Each beyond {army.limit} costs {army.surcharge} more
        gold a turn.
      </p>
      <ul className={styles.unitsSheet}>{offers.map(row)}</ul>
    </Sheet>
  );
}
