import { type Coord, unitTitle, xOf, yOf } from '@lairlands/core/conquest';
import type { CSSProperties, ReactNode } from 'react';
import { KeyButton } from '../../frame/KeyButton.tsx';
import type { Command } from '../useCommand.ts';

/** A click on one's own unit or city selects it, so moving there is offered on the tile. */
export function MoveHere({ command, at }: { command: Command; at: Coord }): ReactNode {
  const { state, visitor } = command;
  if (!visitor) return null;
  const share = (tiles: number): string => `${(100 * tiles) / state.terrain.length}%`;
  return (
    <KeyButton
      hotkey="M"
      className="move-here"
      style={{ '--x': share(xOf(at) + 0.5), '--y': share(yOf(at)) } as CSSProperties}
      onClick={() => command.give({ type: 'move', unit: visitor.id, at })}
    >
      Move {unitTitle(state, visitor)} here
    </KeyButton>
  );
}
