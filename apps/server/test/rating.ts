import { expect } from 'vitest';
import { fresh, PICK, socketOf, tableOf } from './testServer.ts';

/** A rated Duel that has begun, unless `settings` say otherwise. Gives the tables of the two. */
export async function begin(host, rival, settings, picks = [{}, {}]) {
  const asked = { mode: 'duel', rules: 2, listed: true, rated: true, ...settings };
  const { match } = await host.createMatch(asked);
  const tables = [await tableOf(host, match), await tableOf(rival, match)];
  expect(await tables[1].join()).toMatchObject({ ok: true });
  const { faction: _, ...duellist } = PICK;
  for (const [seat, table] of tables.entries())
    await table.pick({ ...(asked.mode === 'duel' ? duellist : PICK), ...picks[seat] });
  await fresh(tables[0]);
  return tables;
}

/** Gives the match's code. */
export async function beat(winner, loser, ...rest) {
  const [, table] = await begin(winner, loser, ...rest);
  expect(await table.send({ type: 'resign' })).toMatchObject({ ok: true });
  return table.state.match;
}

export async function idOf({ store }, handle) {
  return (await store.accounts.byHandle(handle)).id;
}

/** An account that only fills a board, and so needs no client and no real password. Its id is its handle. */
export async function addAccount({ store }, id) {
  await store.guests.add({ id, name: id }, id, 0);
  expect(await store.accounts.add({ id, tokenHash: id }, id, { password: '', recovery: '' }, 0)).toBe(
    'added',
  );
}

/** As if the account had played its way to a settled rating. */
export async function setRating(server, handle, rating, mode = 'duel') {
  const now = server.clock.now();
  const skill = { rating, deviation: 80, volatility: 0.06, matches: 30, hero: 'thief' };
  await server.store.db
    .insertInto('ratings')
    .values({
      guest_id: await idOf(server, handle),
      mode,
      ...skill,
      rated_at: now,
      settled_until: now * 1e4,
    })
    .execute();
}

/** A search for a Duel. `paired` gives the codes that it has been handed by the time of asking. */
export async function search(server, client, rated = true) {
  const { ask, socket } = await socketOf(server, client);
  const codes = [];
  socket.on('paired', ({ match }) => codes.push(match));
  const answer = await ask('seek', { mode: 'duel', rules: 2, rated });
  return { answer, ask, paired: () => ask('ping', {}).then(() => codes) };
}
