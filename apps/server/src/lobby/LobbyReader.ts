import { gameOf, isBot, type MatchView, type Mode, type Standing, type Viewer } from '@lairlands/core';
import type { Lobby, LobbyQuery, LobbyRow, Page } from '@lairlands/protocol';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import type { MatchSync } from '../matches/MatchSync.ts';
import { seatsHeld } from '../matches/seating.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Known, MatchIndex } from '../store/MatchIndex.ts';
import { pageOfList } from '../store/pageOf.ts';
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

  async read(ids: GuestIds, known: Known, pages: LobbyQuery): Promise<Lobby> {
    const { index, sync, liveList } = this.#deps;
    const own = await index.of(ids, known);
    const newest = pageOfList(own, pages.mine);
    // Only a view tells whose turn it is, so that order loads them all. A guest can have only so many.
    const mine = await this.#find(pages.order ? own : newest.rows);
    const open = await this.#load(await index.openTo(ids, known, pages.open));
    const live = await this.#load(await liveList.page(known, pages.live));
    await sync.refresh([...new Set([...mine, ...open.rows, ...live.rows])]);
    const rows = mine.map((each) => ownRow(each, ids));
    return {
      mine: pages.order ? pageOfList(rows.sort(byUrgency), pages.mine) : { ...newest, rows },
      open: { ...open, rows: open.rows.map((each) => rowFor(each, 'spectator')) },
      live: { ...live, rows: live.rows.map((each) => rowFor(each, 'spectator')) },
    };
  }

  async #load({ rows, ...rest }: Page<{ id: string }>): Promise<Page<LiveMatch>> {
    return { ...rest, rows: await this.#find(rows) };
  }

  async #find(rows: readonly { id: string }[]): Promise<LiveMatch[]> {
    const found = await Promise.all(rows.map(({ id }) => this.#deps.matches.find(id)));
    return found.filter((live) => live !== undefined);
  }
}

export function rowFor({ id, history, audiences }: LiveMatch, viewer: Viewer): LobbyRow {
  const view = history.viewFor(viewer);
  const { mode, rules, phase, clock, players } = view;
  const accounts = players.flatMap(({ account }, seat) => (account ? [seat] : []));
  const { watching, away } = audiences.attendance();
  return {
    match: id,
    mode,
    rules,
    phase,
    clock,
    players: players.map(({ name }) => name),
    bots: players.flatMap((player, seat) => (isBot(player) ? [seat] : [])),
    ...(accounts.length > 0 && { accounts }),
    rated: view.rated,
    tournament: view.tournament?.id,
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
  const deadline = awaited === undefined ? undefined : live.history.viewFor(awaited).deadline;
  return {
    ...rowFor(live, seat ?? 'spectator'),
    seat,
    yourTurn: awaited !== undefined,
    bothSeats: seats.length > 1 || undefined,
    msLeft: deadline === undefined ? undefined : Math.max(0, deadline - live.audiences.attendance().now),
  };
}

/** Those that wait for the guest come first, by the time left. The rest keep their order. */
function byUrgency(one: LobbyRow, other: LobbyRow): number {
  const left = ({ msLeft = Number.MAX_SAFE_INTEGER }: LobbyRow): number => msLeft;
  return Number(other.yourTurn) - Number(one.yourTurn) || left(one) - left(other);
}

function standingOf<M extends Mode>(view: MatchView<M>): Standing | undefined {
  return view.game && gameOf(view).standing(view.game);
}
