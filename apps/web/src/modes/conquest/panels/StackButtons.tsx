import { shownHP, unitTitle } from '@lairlands/core/conquest/chronicle';
import type { Coord } from '@lairlands/core/conquest/map';
import { mayMove, unitsAt } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { looksOf } from '../map/pieces/looksOf.ts';
import type { Command } from '../useCommand.ts';
import styles from './Inspector.module.css';

/** The units on a tile besides the selected one. */
export function StackButtons({ command, at }: { command: Command; at: Coord }): ReactNode {
  const { state, unit: selected } = command;
  return unitsAt(state, at)
    .filter((unit) => unit !== selected)
    .map((unit) => {
      const label = `${unitTitle(state, unit)}, ${shownHP(unit.hp)} HP${mayMove(unit) ? '' : `, ${unit.orders}`}`;
      return (
        <button
          key={unit.id}
          type="button"
          className={clsx('button', styles.stackmate)}
          title={label}
          aria-label={label}
          onClick={() => command.select({ at, unit: unit.id })}
        >
          <Portrait kind={looksOf(state, unit).kind} tint={unit.side} />
        </button>
      );
    });
}
