import type { Mode } from '@lairlands/core';
import type { ReactNode } from 'react';
import { ConquestScreen } from '../modes/conquest/ConquestScreen.tsx';
import { DuelScreen } from '../modes/duel/DuelScreen.tsx';
import { HuntScreen } from '../modes/hunt/HuntScreen.tsx';
import { ReplayBar } from './replay/ReplayBar.tsx';
import { type Seated, useMatch } from './session/Playback.ts';
import { useReplay } from './session/ReplayPlayer.ts';

const SCREENS: { [M in Mode]: (seated: Seated<M>) => ReactNode } = {
  hunt: HuntScreen,
  conquest: ConquestScreen,
  duel: DuelScreen,
};

export function ModeScreen<M extends Mode>(seated: Seated<M>): ReactNode {
  const Screen: (seated: Seated<M>) => ReactNode = SCREENS[seated.sight.view.mode];
  const lookingBack = useReplay(({ at }) => at !== undefined);
  // The screen's own sight while it shows the present, so that the bar does not give away an end that is still playing out.
  const present = useMatch(({ table, sight }) => (lookingBack ? table?.sight : sight));
  return (
    <>
      <Screen {...seated} />
      {present && <ReplayBar present={present} />}
    </>
  );
}
