import { TOURNAMENT_WAITS } from '@lairlands/protocol';
import { expect } from 'vitest';
import { DUELLIST } from './duelling.ts';
import { accountAt, guestAt, tableOf } from './testServer.ts';

export const TERMS = { title: 'Club night', format: 'knockout', mode: 'duel', rules: 2, arrival: 60 };
export const BEAT = 1000;

/** A tournament that these clients, or this many new guests, have joined. Entrant n is `players[n - 1]`. */
export async function tournamentAt(server, entrants, terms = {}, organiser = undefined) {
  organiser ??= await accountAt(server, 'Olga');
  const created = await organiser.tournaments.create({ ...TERMS, ...terms });
  expect(created).toMatchObject({ ok: true });
  const id = created.tournament;
  const players = Array.isArray(entrants)
    ? entrants
    : Array.from({ length: entrants }, () => guestAt(server));
  for (const player of players)
    expect(await player.tournaments.command(id, { type: 'join' })).toMatchObject({ ok: true });

  const read = (client = organiser) => client.tournaments.read(id);
  const give = (command, client = organiser) => client.tournaments.command(id, command);
  const player = (entrant) => players[entrant - 1];
  /** The boards that are being played. */
  const pending = async () => {
    const { boards, round } = await read();
    return boards[round - 1].flatMap((each, board) =>
      each.result ? [] : { ...each, match: each.matches.at(-1), place: { round: round - 1, board } },
    );
  };
  const arrive = async ({ match }, entrant) => {
    const table = await tableOf(player(entrant), match);
    expect(await table.pick(DUELLIST)).toMatchObject({ ok: true });
    return table;
  };
  const begin = async (board) => [
    await arrive(board, board.players[0]),
    await arrive(board, board.players[1]),
  ];
  /** The other resigns. */
  const win = async (board, winner = board.players[0]) => {
    const tables = await begin(board);
    expect(await tables[1 - board.players.indexOf(winner)].send({ type: 'resign' })).toMatchObject({
      ok: true,
    });
  };
  const rest = async (at = server) => {
    await at.pass(BEAT);
    await at.pass(TOURNAMENT_WAITS.breather);
  };
  return { id, organiser, players, player, read, give, pending, arrive, begin, win, rest };
}

export async function startedAt(...given) {
  const tournament = await tournamentAt(...given);
  expect(await tournament.give({ type: 'start' })).toMatchObject({ phase: 'underWay', round: 1 });
  return tournament;
}

export async function matchesIn({ store }) {
  return (await store.db.selectFrom('matches').select('id').execute()).map(({ id }) => id).sort();
}
