import type { ReactNode } from 'react';
import { ReplayBar } from './replay/ReplayBar.tsx';
import { usePresent, useSeated, useSession } from './session/useSession.ts';

/** The open match on its mode's screen, with the replay bar under it. */
export function MatchScreen(): ReactNode {
  const { Screen } = useSession().mode;
  const seated = useSeated();
  const present = usePresent();
  return (
    <>
      <Screen {...seated} />
      <ReplayBar present={present} />
    </>
  );
}
