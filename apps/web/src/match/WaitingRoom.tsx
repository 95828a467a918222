import { capitalised, type Mode } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useChallenges } from '../api/friendQueries.ts';
import { matchLink, matchPath } from '../browser/addresses.ts';
import { nameWithSide } from '../ui/nameWithSide.ts';
import { PlayerName } from '../ui/PlayerName.tsx';
import { Antechamber } from './Antechamber.tsx';
import { CancelMatch } from './CancelMatch.tsx';
import { MatchBar } from './MatchBar.tsx';
import type { Seated } from './ModeUi.ts';
import { ShareBox } from './ShareBox.tsx';
import { TableNotices } from './TableNotices.tsx';

/** Before a match of two begins, for whoever has nothing to do but wait. */
export function WaitingRoom<M extends Mode>(given: Seated<M>): ReactNode {
  const { viewerState } = given;
  const { view, viewer, match } = viewerState;
  const open = view.phase === 'open';
  const seated = viewer !== 'spectator';
  const awaited = view.players.flatMap(({ name, ready }, seat) => (ready ? [] : nameWithSide(name, seat)));
  const challenged = useChallenges().sent.find((each) => each.match === match);
  const missing = open
    ? seated
      ? (challenged?.rival ?? 'your friend')
      : 'a second player'
    : `${awaited.join(' and ')} to pick`;
  const title = view.phase === 'playing' ? 'The match is on, behind the fog' : `Waiting for ${missing}`;
  return (
    <Antechamber
      viewerState={viewerState}
      bar={<MatchBar viewerState={viewerState} />}
      emptySeat={challenged && <PlayerName name={challenged.rival} bot={challenged.rivalIsBot} account />}
      heading={
        <>
          <h1 className="waiting">{title}</h1>
          {open && challenged && (
            <p>
              {challenged.rivalIsBot
                ? 'A bot answers at once if its owner has it running.'
                : 'You can leave this page. You will be called when they accept.'}
            </p>
          )}
          {!open && <p>{explain(viewerState)}</p>}
        </>
      }
    >
      {open && seated && !challenged && <ShareBox code={match} folded />}
      {!open && <TableNotices {...given} />}
      <div className="row">
        {open && seated && !view.rated && !challenged && (
          <a href={matchLink(match)} target="_blank" className="button" rel="noopener">
            Alone? Play both sides in a second tab
          </a>
        )}
        {open && viewerState.seats.length === 0 && (
          <Link href={matchPath(match)} className="button main">
            Play instead
          </Link>
        )}
        {seated && <CancelMatch {...given} challenge={open && challenged !== undefined} />}
      </div>
    </Antechamber>
  );
}

function explain({ view, viewer }: ViewerState): string {
  if (view.phase === 'playing') {
    return 'Spectators are kept behind, so that no player can peek. Stay here, and the map will open by itself.';
  }
  const pick = viewer === 'spectator' ? undefined : view.players[viewer]?.pick;
  const own = pick
    ? `You picked ${pick.name} the ${capitalised(pick.hero)}.`
    : 'Both seats are taken, so you are watching.';
  return `${own} Picks stay hidden until both are ready.`;
}
