import { clsx } from 'clsx';
import { type ComponentProps, type CSSProperties, type ReactNode, useState } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { Die } from './Die.tsx';
import styles from './Tray.module.css';
import { type Dragging, useDrag } from './useDrag.ts';

/** How a die can be handled, and how it stands out. */
export interface Handling extends Dragging {
  readonly chosen: boolean;
  /** It cannot be spent as things stand. */
  readonly unfit: boolean;
  readonly advised: boolean;
  /** What hangs on it. */
  readonly tag?: ReactNode;
  /** More props of its button. */
  readonly button?: ComponentProps<'button'>;
}

interface Props {
  readonly dice: readonly number[];
  /** Tells the dice of one roll from those of the next. */
  readonly roll: number | string;
  /** One more has not come to rest. */
  readonly rolling?: boolean;
  /** Dice that appear now have been rolled, rather than taken back. */
  readonly tumbling: boolean;
  /** Without it the dice are only to be looked at. */
  readonly handlingOf?: (index: number) => Handling;
}

/** The dice that are left to spend. */
export function Tray({ dice, roll, rolling, tumbling, handlingOf }: Props): ReactNode {
  return (
    <fieldset className={styles.tray} aria-label="Dice" data-tray>
      {dice.map((face, index) => {
        const twins = dice.slice(0, index).filter((other) => other === face).length;
        const handling = handlingOf?.(index);
        return (
          <Thrown key={`${roll} ${face} ${twins}`} index={index} tumbling={tumbling}>
            {handling ? (
              <DieButton face={face} first={twins === 0} handling={handling} />
            ) : (
              <Die face={face} />
            )}
          </Thrown>
        );
      })}
      {rolling && <Die className={styles.rolling} />}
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
      aria-pressed={handling.chosen}
      data-unfit={handling.unfit || undefined}
      data-advised={handling.advised || undefined}
      {...handling.button}
      className={clsx(styles.handle, handling.button?.className)}
      {...useDrag(handling)}
    >
      <Die face={face} />
      {handling.tag}
    </KeyButton>
  );
}
