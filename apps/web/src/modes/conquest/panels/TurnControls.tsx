import { refuse } from '@lairlands/core';
import { fullHP } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { notify } from '../../../ui/notify.ts';
import { focusTile } from '../map/TileGrid.tsx';
import type { Command } from '../useCommand.ts';
import { ControlButton } from './ControlButton.tsx';
import styles from './TurnControls.module.css';

interface Props {
  readonly command: Command;
  readonly turn: number | undefined;
  /** More buttons, which come first. */
  readonly children: ReactNode;
}

export function TurnControls({ command, turn, children }: Props): ReactNode {
  const { state, idle, unit, myTurn } = command;
  const [warnedIn, setWarnedIn] = useState<number>();
  const next = idle[(idle.findIndex(({ id }) => id === unit?.id) + 1) % idle.length];
  // A wounded unit that stands still is resting, which is no oversight.
  const overlooked = idle.filter((each) => each.hp >= fullHP(state, each)).length;
  const warning = myTurn && overlooked > 0 && warnedIn === turn;

  const undo = (): void =>
    state.canUndo ? command.undo() : notify(refuse(myTurn ? 'nothingToUndo' : 'notYourTurn').message);
  const selectNext = (): void => {
    if (!next) return void notify(myTurn ? 'Every unit has its orders.' : refuse('notYourTurn').message);
    command.select({ unit: next.id });
    focusTile(next.at);
  };
  const endTurn = (): void =>
    overlooked > 0 && !warning ? setWarnedIn(turn) : command.give({ type: 'endTurn' });

  return (
    <div className={clsx(styles.turnControls, 'panel glass')}>
      {children}
      <ControlButton icon="undo" hotkey="Z" aria-disabled={!state.canUndo} onClick={undo}>
        Undo
      </ControlButton>
      <ControlButton icon="next" hotkey="N" aria-disabled={!next} onClick={selectNext}>
        Next<span className="unseen"> unit</span>
        {myTurn && ` (${idle.length})`}
      </ControlButton>
      <KeyButton
        hotkey="E"
        className={clsx('button main', styles.endTurn)}
        disabled={!myTurn}
        onClick={endTurn}
      >
        <span aria-live="polite">
          End turn{warning && '?'}
          {warning && (
            <small> {overlooked === 1 ? '1 unit has' : `${overlooked} units have`} no orders</small>
          )}
          {!myTurn && <small> It is their turn</small>}
        </span>
      </KeyButton>
    </div>
  );
}
