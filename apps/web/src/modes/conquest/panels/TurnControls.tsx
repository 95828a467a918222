import { refuse } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { notify } from '../../../ui/notify.ts';
import { focusTile } from '../map/TileGrid.tsx';
import type { Command } from '../useCommand.ts';
import { ControlButton } from './ControlButton.tsx';
import { EndTurn } from './EndTurn.tsx';
import styles from './TurnControls.module.css';

interface Props {
  readonly command: Command;
  readonly turn: number | undefined;
  /** More buttons, which come first. */
  readonly children: ReactNode;
}

export function TurnControls({ command, turn, children }: Props): ReactNode {
  const { idle, unit, mayOrder, canUndo } = command;
  const next = idle[(idle.findIndex(({ id }) => id === unit?.id) + 1) % idle.length];

  const undo = (): void =>
    canUndo ? command.undo() : notify(refuse(command.myTurn ? 'nothingToUndo' : 'notYourTurn').message);
  const selectNext = (): void => {
    if (!next) return void notify(mayOrder ? 'Every unit has its orders.' : refuse('notYourTurn').message);
    command.select({ unit: next.id });
    focusTile(next.at);
  };

  return (
    <div className={clsx(styles.turnControls, 'panel glass')}>
      {children}
      <ControlButton icon="undo" hotkey="Z" aria-disabled={!canUndo} onClick={undo}>
        Undo
      </ControlButton>
      <ControlButton icon="next" hotkey="N" aria-disabled={!next} onClick={selectNext}>
        Next<span className="unseen"> unit</span>
        {mayOrder && ` (${idle.length})`}
      </ControlButton>
      <EndTurn command={command} turn={turn} />
    </div>
  );
}
