import type { ReactNode } from 'react';
import { ReplayBar } from './replay/ReplayBar.tsx';
import { usePresent, useSeated, useSession } from './session/useSession.ts';
import { DeskFrame } from './show/DeskFrame.tsx';
import { useOnShow } from './show/useOnShow.ts';

/** The open match on its mode's screen, with the show's desk and the replay bar under it. */
export function MatchScreen(): ReactNode {
  const { Screen } = useSession().mode;
  const seated = useSeated();
  const present = usePresent();
  const onShow = useOnShow();
  const live = !present.view.outcome;
  return (
    <>
      <Screen {...seated} />
      {onShow && <DeskFrame live={live} />}
      {!(onShow && live) && <ReplayBar present={present} />}
    </>
  );
}
