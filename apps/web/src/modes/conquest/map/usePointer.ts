import type { UnitState } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { useEffect, useState } from 'react';
import { moveAhead } from '../foresight.ts';
import type { Command, Intent } from '../useCommand.ts';

/** The tile that the mouse, the cursor or a first tap is on. */
export interface Pointer {
  readonly at: Coord | undefined;
  readonly intent: Intent | undefined;
  /** A finger cannot point, so its first tap shows what a second would do. */
  readonly tapped: boolean;
  /** A finger was the last to touch the map. */
  readonly byTouch: boolean;
  point(at: Coord | undefined): void;
  press(at: Coord, byTouch: boolean): void;
}

export function usePointer(command: Command): Pointer {
  const [pointed, setPointed] = useState<{ at?: Coord; tappedFor?: UnitState; byTouch?: boolean }>({});
  // A tap's preview is for one unit as it stood, and lapses with any change to it.
  const { at, tappedFor } = pointed.tappedFor && pointed.tappedFor !== command.unit ? {} : pointed;
  const intent = at ? command.intentAt(at) : undefined;
  const goal = intent?.type === 'move' ? at : undefined;
  useEffect(
    () => (tappedFor && goal ? moveAhead(command.state, tappedFor, goal) : undefined),
    [command.state, tappedFor, goal],
  );
  return {
    at,
    intent,
    tapped: tappedFor !== undefined,
    byTouch: pointed.byTouch === true,
    // A mouse at rest leaves the map when a tap's preview opens under it, and must not close that.
    point: (tile) =>
      setPointed((last) => (last.at === tile || (!tile && last.tappedFor) ? last : { at: tile })),
    press: (tile, byTouch) => {
      const previews = byTouch && at !== tile && command.intentAt(tile) !== undefined;
      if (byTouch) setPointed(previews ? { at: tile, tappedFor: command.unit, byTouch } : { byTouch });
      if (previews) command.withdrawOffer();
      else command.press(tile);
    },
  };
}
