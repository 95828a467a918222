import { GAMES, type MatchView } from '@lairlands/core';
import { type Sight, tidyCode } from '@lairlands/protocol';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { client } from '../../api/connection.ts';
import { matchPath, viewerIn } from '../../browser/addresses.ts';
import { ModeScreen } from '../../match/MatchScreen.tsx';
import { witnessCommitment } from '../../match/session/DiceNotes.ts';
import { openMatch, useMatch } from '../../match/session/Playback.ts';
import { resetReplay } from '../../match/session/ReplayPlayer.ts';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { Invitation } from './Invitation.tsx';

export function MatchPage({ code }: { code: string }): ReactNode {
  const as = viewerIn(useSearch());
  const { table, sight, refusal, sending, playing } = useMatch();
  useEffect(() => {
    resetReplay();
    const close = openMatch(client.watch(code, as));
    return () => {
      close();
      resetReplay();
    };
  }, [code, as]);
  useEffect(() => void (table && witnessCommitment(table.sight)), [table]);

  if (refusal)
    return (
      <DeadEnd title={refusal.code === 'unknownMatch' ? 'No such match' : 'That did not work'}>
        {refusal.message}
      </DeadEnd>
    );
  // For one render, the store still holds the match before.
  if (!table || sight?.match !== tidyCode(code)) return <TopBar tools={false}>Opening the match…</TopBar>;
  const { view } = sight;
  const why = whyCalledOff(view);
  if (why) {
    const seek = GAMES[view.mode].seats > 1 && (
      <Link href={`/quick/${view.mode}`} className="button">
        Find a rival
      </Link>
    );
    return (
      <DeadEnd title="Called off" action={seek}>
        {why} The match counts for nobody.
      </DeadEnd>
    );
  }

  const seated = { table, sight, busy: sending || playing };
  // An address that names no place at the table is an invitation, even to the host's own browser.
  if (view.phase === 'open' && sight.viewer !== as) return <Invitation {...seated} />;
  return (
    <>
      <ModeScreen {...seated} />
      <FollowOn sight={sight} />
    </>
  );
}

function whyCalledOff({ outcome, players, mode, game }: MatchView): string | undefined {
  if (outcome?.reason === 'cancelled')
    return game ? 'A player aborted before their first order.' : 'A player cancelled before the start.';
  if (outcome?.reason !== 'expired') return undefined;
  return players.length < GAMES[mode].seats
    ? 'Nobody took this invite in time.'
    : 'A player did not pick in time.';
}

/** Leads spectators into the next match, and players into a rematch. */
function FollowOn({ sight: { view, viewer } }: { sight: Sight }): ReactNode {
  const [, navigate] = useLocation();
  // Someone who opens an old match came to see that one, so only a link that appears later is followed.
  const nextAtFirst = useRef(view.next);
  useEffect(() => {
    const follows = viewer === 'spectator' || view.rematch === 'agreed';
    if (follows && view.next && !nextAtFirst.current) navigate(matchPath(view.next, viewer));
  }, [viewer, view.next, view.rematch, navigate]);
  return null;
}
