import type { ReactNode } from 'react';
import { notify } from '../../../ui/notify.ts';
import type { Recap } from '../useRecap.ts';
import { ControlButton } from './ControlButton.tsx';

interface Props {
  readonly myTurn: boolean;
  readonly recap: Recap;
  readonly showThreats: boolean;
  readonly onThreats: (shown: boolean) => void;
}

/** What a player can have drawn over the map. */
export function LensButtons({ myTurn, recap, showThreats, onThreats }: Props): ReactNode {
  const excuse = (): void =>
    notify(myTurn ? 'You saw nothing happen in their last turn.' : 'Their turn is still going on.');
  return (
    <>
      <ControlButton
        icon="threats"
        hotkey="T"
        aria-pressed={showThreats}
        onClick={() => onThreats(!showThreats)}
      >
        Threats
      </ControlButton>
      <ControlButton
        icon="recap"
        hotkey="L"
        aria-label="Their last turn"
        aria-pressed={recap.shown.length > 0}
        aria-disabled={!recap.available}
        onClick={recap.available ? recap.toggle : excuse}
      >
        Last turn
      </ControlButton>
    </>
  );
}
