import { refuse } from '@lairlands/core';
import { fullHP } from '@lairlands/core/conquest/units';
import { type ReactNode, useState } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { notify } from '../../../ui/notify.ts';
import { focusTile } from '../map/TileGrid.tsx';
import type { Command } from '../useCommand.ts';

export function TurnControls({ command, turn }: { command: Command; turn: number | undefined }): ReactNode {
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
    <>
      <KeyButton hotkey="Z" className="button" aria-disabled={!state.canUndo} onClick={undo}>
        Undo
      </KeyButton>
      <KeyButton hotkey="N" className="button" aria-disabled={!next} onClick={selectNext}>
        Next unit{myTurn && ` (${idle.length})`}
      </KeyButton>
      <KeyButton hotkey="E" className="button main" disabled={!myTurn} onClick={endTurn}>
        <span aria-live="polite">
          End turn{warning && '?'}
          {warning && (
            <small> {overlooked === 1 ? '1 unit has' : `${overlooked} units have`} no orders</small>
          )}
          {!myTurn && <small> It is their turn</small>}
        </span>
      </KeyButton>
    </>
  );
}
