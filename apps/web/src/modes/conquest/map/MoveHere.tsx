import { unitTitle } from '@lairlands/core/conquest/chronicle';
import { type Coord, xOf, yOf } from '@lairlands/core/conquest/map';
import type { CSSProperties, ReactNode } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import type { Command } from '../useCommand.ts';
import styles from './MoveHere.module.css';

/** A click on a unit or one's own city selects it, so going there is offered on the tile. */
export function MoveHere({ command, at }: { command: Command; at: Coord }): ReactNode {
  const { state, visit } = command;
  // Going from one far unit to the next is too common to put a button over the map each time.
  if (!visit || (visit.far && !state.cities[at])) return null;
  const share = (tiles: number): string => `${(100 * tiles) / state.terrain.length}%`;
  return (
    <KeyButton
      hotkey="M"
      className={styles.moveHere}
      style={{ '--x': share(xOf(at) + 0.5), '--y': share(yOf(at)) } as CSSProperties}
      onClick={visit.go}
    >
      {visit.far ? 'March' : 'Move'} {unitTitle(state, visit.unit)} here
    </KeyButton>
  );
}
