import type { Fight } from '@lairlands/core/fight';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { Die } from './Die.tsx';
import styles from './Tray.module.css';
import { type Dragging, useDrag } from './useDrag.ts';

/** How a die can be handled, and how it stands out. */
export interface Handling extends Dragging {
  readonly chosen: boolean;
  /** The action in hand does not take it. */
  readonly unfit: boolean;
  readonly advised: boolean;
}

interface Props {
  readonly fight: Fight;
  /** Dice that appear now have been rolled, rather than taken back. */
  readonly tumbling: boolean;
  /** Without it the dice are only to be looked at. */
  readonly handlingOf?: (index: number) => Handling;
}

/** The dice that are left to spend. */
export function Tray({ fight: { dice, round, unrolled, result }, tumbling, handlingOf }: Props): ReactNode {
  return (
    <fieldset className={styles.tray} aria-label="Dice" data-tray>
      {dice.map((face, index) => {
        const twins = dice.slice(0, index).filter((other) => other === face).length;
        const handling = handlingOf?.(index);
        return (
          <Thrown key={`${round} ${face} ${twins}`} index={index} tumbling={tumbling}>
            {handling ? (
              <DieButton face={face} first={twins === 0} handling={handling} />
            ) : (
              <Die face={face} />
            )}
          </Thrown>
        );
      })}
      {unrolled > 0 && result === 'undecided' && <Die className={styles.rolling} />}
    </fieldset>
  );
}

function Thrown({
  children,
  ...props
}: {
  index: number;
  tumbling: boolean;
  children: ReactNode;
}): ReactNode {
  const [{ index, tumbling }] = useState(props);
  return (
    <span
      className={styles.thrown}
      data-tumbling={tumbling || undefined}
      style={{ '--n': index } as CSSProperties}
    >
      {children}
    </span>
  );
}

function DieButton({
  face,
  first,
  handling,
}: {
  face: number;
  first: boolean;
  handling: Handling;
}): ReactNode {
  return (
    <KeyButton
      hotkey={first ? String(face) : undefined}
      className={styles.handle}
      aria-pressed={handling.chosen}
      data-unfit={handling.unfit || undefined}
      data-advised={handling.advised || undefined}
      {...useDrag(handling)}
    >
      <Die face={face} />
    </KeyButton>
  );
}
