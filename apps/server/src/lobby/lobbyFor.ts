import { GAMES, type MatchView, type Mode, type Standing, type Viewer } from '@lairlands/core';
import type { Lobby, LobbyList, LobbyRow, Page } from '@lairlands/protocol';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { seatsHeld } from '../matches/seating.ts';
import type { Site } from '../Site.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { LiveList } from './LiveList.ts';

export async function lobbyFor(
  ids: GuestIds,
  pages: Record<LobbyList, number>,
  { store, matches, liveList }: Pick<Site, 'store'> & { matches: Matches; liveList: LiveList },
): Promise<Lobby> {
  const load = async ({ rows, ...rest }: Page<{ id: string }>): Promise<Page<LiveMatch>> => ({
    ...rest,
    rows: (await Promise.all(rows.map(({ id }) => matches.find(id)))).filter((live) => live !== undefined),
  });
  const mine = await load(await store.matches.of(ids, pages.mine));
  const open = await load(await store.matches.openTo(ids, pages.open));
  const live = await load(await liveList.page(pages.live));
  await matches.refresh([...new Set([...mine.rows, ...open.rows, ...live.rows])]);
  return {
    mine: { ...mine, rows: mine.rows.map((each) => ownRow(each, ids)) },
    open: { ...open, rows: open.rows.map((each) => rowFor(each, 'spectator')) },
    live: { ...live, rows: live.rows.map((each) => rowFor(each, 'spectator')) },
  };
}

function rowFor({ id, annals, gallery }: LiveMatch, viewer: Viewer): LobbyRow {
  const view = annals.viewFor(viewer);
  const { mode, phase, clock, players } = view;
  const { watching, away } = gallery.attendance();
  return {
    match: id,
    mode,
    phase,
    clock,
    players: players.map(({ name }) => name),
    bots: players.flatMap(({ bot }, seat) => (bot ? [seat] : [])),
    standing: standingOf(view),
    watching,
    away: Object.keys(away).map(Number),
  };
}

function ownRow(live: LiveMatch, ids: GuestIds): LobbyRow {
  const seats = seatsHeld(live.match, ids);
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
