import type { ReactNode } from 'react';
import { HighlightsFrame } from './highlights/HighlightsFrame.tsx';
import { useHighlights } from './highlights/useHighlights.ts';
import { ReplayBar } from './replay/ReplayBar.tsx';
import { usePresent, useSeated, useSession } from './session/useSession.ts';
import { DeskFrame } from './show/DeskFrame.tsx';
import { useOnShow } from './show/useOnShow.ts';

/** The open match on its mode's screen, with the show's desk and the replay bar under it, or else its highlights. */
export function MatchScreen(): ReactNode {
  const { Screen } = useSession().mode;
  const seated = useSeated();
  const present = usePresent();
  const onShow = useOnShow();
  const [highlights] = useHighlights();
  const live = !present.view.outcome;
  return (
    <>
      <Screen {...seated} />
      {highlights && <HighlightsFrame />}
      {!highlights && onShow && <DeskFrame live={live} />}
      {!highlights && !(onShow && live) && <ReplayBar present={present} />}
    </>
  );
}
