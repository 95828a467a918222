import type { ReactNode } from 'react';
import { ConfirmButton } from '../../frame/Dialog.tsx';
import { KeyButton } from '../../frame/KeyButton.tsx';
import { type Seated, send } from '../../match/matchStore.ts';
import type { Command } from '../useCommand.ts';

export function TurnControls({
  table,
  sight,
  command,
}: Seated<'conquest'> & { command: Command }): ReactNode {
  const { idle, unit, myTurn } = command;
  const next = idle[(idle.findIndex(({ id }) => id === unit?.id) + 1) % idle.length];
  return (
    <>
      <div className="war-diplomacy muted">
        {sight.view.drawOffer === undefined ? (
          <ConfirmButton
            label="Offer a draw"
            question="Offer your rival a draw?"
            className="link"
            onConfirm={() => send(() => table.send({ type: 'offerDraw' }))}
          />
        ) : (
          <span>Draw on offer</span>
        )}
        <ConfirmButton
          label="Resign"
          question="Give up this match?"
          className="link"
          onConfirm={() => send(() => table.send({ type: 'resign' }))}
        />
      </div>
      <KeyButton hotkey="Z" className="button" disabled={!command.state.canUndo} onClick={command.undo}>
        Undo
      </KeyButton>
      <KeyButton
        hotkey="N"
        className="button"
        disabled={!next}
        onClick={() => command.select({ unit: next?.id })}
      >
        Next unit{myTurn && ` (${idle.length})`}
      </KeyButton>
      <KeyButton
        hotkey="E"
        className="button main end-turn"
        disabled={!myTurn}
        onClick={() => command.give({ type: 'endTurn' })}
      >
        End turn
      </KeyButton>
    </>
  );
}
