import type { ReactNode } from 'react';
import { ReplayBar } from './replay/ReplayBar.tsx';
import { useLookingBack, useSeated, useSession } from './session/useSession.ts';

/** The open match on its mode's screen, with the replay bar under it. */
export function MatchScreen(): ReactNode {
  const { Screen } = useSession().mode;
  const seated = useSeated();
  // What is on screen while that is the present, so that the bar does not give away an end that is still playing out.
  const present = useLookingBack() ? seated.table.state : seated.viewerState;
  return (
    <>
      <Screen {...seated} />
      <ReplayBar present={present} />
    </>
  );
}
