import type { BattleResult } from '@lairlands/core/battle';
import type { Side } from '@lairlands/core/conquest';
import { type ReactNode, useState } from 'react';
import type { Line } from '../../match/Chronicle.tsx';
import { useFreshEvents } from '../../match/session/useSession.ts';
import { Dialog } from '../../ui/Dialog.tsx';

const TITLES: Partial<Record<BattleResult, string>> = {
  won: 'The lair is yours',
  lost: 'Your hero has fallen',
  drawn: 'The fight is broken off',
};

/** Tells the fighter how a lair fight ended, so that a hurried click does not land on the map unawares. */
export function FightResult({
  side,
  lines,
}: {
  side: Side;
  lines: readonly (Line | undefined)[];
}): ReactNode {
  const [read, setRead] = useState(-1);
  const [ending] = useFreshEvents().flatMap(({ serial, event }) =>
    serial > read &&
    event.type === 'fought' &&
    event.unit.side === side &&
    event.blow.type === 'battleEnded' &&
    TITLES[event.blow.result]
      ? [{ serial, title: TITLES[event.blow.result] }]
      : [],
  );
  if (!ending) return null;
  const close = (): void => setRead(ending.serial);
  return (
    <Dialog label="The end of the fight" unasked onClose={close}>
      <h2>{ending.title}</h2>
      <p>
        {lines
          .slice(ending.serial)
          .map((line) => line?.text ?? '')
          .join(' ')}
      </p>
      <button type="button" className="button main" onClick={close}>
        Continue
      </button>
    </Dialog>
  );
}
