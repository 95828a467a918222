import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useDaily } from '../../../api/queries.ts';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import { standingText, streakText } from './standingText.ts';

/** A paragraph with the rank and streak. Shows only to the player of a finished daily run. */
export function DailyStanding({ viewerState }: { viewerState: ViewerState<'delve'> }): ReactNode {
  const { view, viewer, match } = viewerState;
  return view.options.daily && view.outcome && viewer !== 'spectator' && <Standing match={match} />;
}

function Standing({ match }: { match: string }): ReactNode {
  const query = useDaily();
  const today = query.data;
  const day = [today, today?.yesterday].find((each) => each?.run?.match === match);
  return (
    <p>
      {!today && query.isError && <TryAgain what="Your rank" failure={query} />}
      {day && <b>{standingText(day)}</b>}{' '}
      {today && today.streak.current > 0 && streakText(today.streak.current)}{' '}
      <Link href="/daily">See the board</Link>
    </p>
  );
}
