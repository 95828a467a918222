import { GAMES, type Mode } from '@lairlands/core';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation, useSearch } from 'wouter';
import { matchPath, viewerIn } from '../addresses.ts';
import { client } from '../connection.ts';
import { ConquestScreen } from '../conquest/ConquestScreen.tsx';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { TopBar } from '../frame/TopBar.tsx';
import { HuntScreen } from '../hunt/HuntScreen.tsx';
import { Invitation } from './Invitation.tsx';
import { openMatch, type Seated, useMatch } from './matchStore.ts';

const SCREENS: { [M in Mode]: (seated: Seated<M>) => ReactNode } = {
  hunt: HuntScreen,
  conquest: ConquestScreen,
};

export function MatchPage({ code }: { code: string }): ReactNode {
  const as = viewerIn(useSearch());
  const { table, sight, refusal, sending, playing } = useMatch();
  useEffect(() => openMatch(client.watch(code, as)), [code, as]);

  if (refusal)
    return (
      <DeadEnd title={refusal.code === 'unknownMatch' ? 'No such match' : 'That did not work'}>
        {refusal.message}
      </DeadEnd>
    );
  if (!table || !sight) return <TopBar>Opening the match…</TopBar>;
  if (sight.view.outcome?.reason === 'cancelled')
    return (
      <DeadEnd title="Called off">
        This match was cancelled before it got going, and counts for nobody.
      </DeadEnd>
    );
  if (sight.view.outcome?.reason === 'expired') {
    const why =
      sight.view.players.length < GAMES[sight.view.mode].seats
        ? 'Nobody took this invite in time.'
        : 'A player did not pick in time.';
    return <DeadEnd title="Called off">{why} The match counts for nobody.</DeadEnd>;
  }

  const seated = { table, sight, busy: sending || playing };
  // An address that names no place at the table is an invitation, even to the host's own browser.
  if (sight.view.phase === 'open' && sight.viewer !== as) return <Invitation {...seated} />;
  return <ModeScreen {...seated} />;
}

function ModeScreen<M extends Mode>(seated: Seated<M>): ReactNode {
  const { view, viewer } = seated.sight;
  const [, navigate] = useLocation();
  // Someone who opens an old match came to see that one, so only a link that appears later is followed.
  const nextAtFirst = useRef(view.next);
  useEffect(() => {
    const follows = viewer === 'spectator' || view.rematch === 'agreed';
    if (follows && view.next && !nextAtFirst.current) navigate(matchPath(view.next, viewer));
  }, [viewer, view.next, view.rematch, navigate]);

  const Screen: (seated: Seated<M>) => ReactNode = SCREENS[view.mode];
  return <Screen {...seated} />;
}
