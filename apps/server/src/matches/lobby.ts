import { GAMES, type MatchView, type Mode, type Standing, seatsOf, type Viewer } from '@lairlands/core';
import { LIMITS, type Lobby, type LobbyRow } from '@lairlands/protocol';
import type { Parts } from '../Parts.ts';
import type { LiveMatch } from './LiveMatch.ts';
import type { Matches } from './Matches.ts';

/** A match with no step for this long is not worth a stranger's visit. */
const LIVE_MS = 15 * 60_000;

export async function lobbyFor(guest: string, matches: Matches, { store, clock }: Parts): Promise<Lobby> {
  const load = async (ids: string[]): Promise<LiveMatch[]> =>
    (await Promise.all(ids.map((id) => matches.find(id)))).filter((live) => live !== undefined);
  const mine = await load(await store.matchesOf(guest, LIMITS.lobbyRows));
  const listed = await load(await store.listedMatches(clock.now() - LIVE_MS, LIMITS.lobbyRows));
  return {
    mine: mine.map((live) => ownRow(live, guest)),
    live: listed.map((live) => rowFor(live, 'spectator')),
  };
}

function rowFor({ id, annals, gallery }: LiveMatch, viewer: Viewer): LobbyRow {
  const view = annals.viewFor(viewer);
  const { mode, phase, players } = view;
  return {
    match: id,
    mode,
    phase,
    players: players.map(({ name }) => name),
    standing: standingOf(view),
    watching: gallery.watching(),
  };
}

function ownRow(live: LiveMatch, guest: string): LobbyRow {
  const seats = seatsOf(live.match, guest);
  const awaited = seats.find((seat) => {
    const { place, phase, players } = live.annals.viewFor(seat);
    return place !== undefined || (phase === 'picking' && !players[seat]?.ready);
  });
  const seat = awaited ?? seats[0];
  return { ...rowFor(live, seat ?? 'spectator'), seat, yourTurn: awaited !== undefined };
}

function standingOf<M extends Mode>({ mode, game }: MatchView<M>): Standing | undefined {
  return game && GAMES[mode].standing(game);
}
