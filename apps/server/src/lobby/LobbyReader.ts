import { gameOf, type MatchView, type Mode, type Standing, type Viewer } from '@lairlands/core';
import type { Lobby, LobbyList, LobbyRow, Page } from '@lairlands/protocol';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import type { MatchSync } from '../matches/MatchSync.ts';
import { seatsHeld } from '../matches/seating.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { MatchIndex } from '../store/MatchIndex.ts';
import type { LiveList } from './LiveList.ts';

interface Deps {
  readonly index: MatchIndex;
  readonly matches: Matches;
  readonly sync: MatchSync;
  readonly liveList: LiveList;
}

/** Puts a guest's lobby together. The index finds the matches, and each row comes from a view. */
export class LobbyReader {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async read(ids: GuestIds, pages: Record<LobbyList, number>): Promise<Lobby> {
    const { index, sync, liveList } = this.#deps;
    const mine = await this.#load(await index.of(ids, pages.mine));
    const open = await this.#load(await index.openTo(ids, pages.open));
    const live = await this.#load(await liveList.page(pages.live));
    await sync.refresh([...new Set([...mine.rows, ...open.rows, ...live.rows])]);
    return {
      mine: { ...mine, rows: mine.rows.map((each) => ownRow(each, ids)) },
      open: { ...open, rows: open.rows.map((each) => rowFor(each, 'spectator')) },
      live: { ...live, rows: live.rows.map((each) => rowFor(each, 'spectator')) },
    };
  }

  async #load({ rows, ...rest }: Page<{ id: string }>): Promise<Page<LiveMatch>> {
    const found = await Promise.all(rows.map(({ id }) => this.#deps.matches.find(id)));
    return { ...rest, rows: found.filter((live) => live !== undefined) };
  }
}

function rowFor({ id, history, audiences }: LiveMatch, viewer: Viewer): LobbyRow {
  const view = history.viewFor(viewer);
  const { mode, rules, phase, clock, players } = view;
  const { watching, away } = audiences.attendance();
  return {
    match: id,
    mode,
    rules,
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
    const { place, phase, players } = live.history.viewFor(seat);
    return place !== undefined || (phase === 'picking' && !players[seat]?.ready);
  });
  const seat = awaited ?? seats[0];
  return { ...rowFor(live, seat ?? 'spectator'), seat, yourTurn: awaited !== undefined };
}

function standingOf<M extends Mode>(view: MatchView<M>): Standing | undefined {
  return view.game && gameOf(view).standing(view.game);
}
