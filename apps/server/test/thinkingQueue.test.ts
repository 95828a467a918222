import { expect, test } from 'vitest';
import { THINKING_LIMIT_MS } from '../src/bots/ThinkingQueue.ts';
import { guestAt, manualClock, PICK, tableOf, testServer } from './testServer.ts';

/** A server with one thread for bots, whose thoughts end when the test says so. */
async function serverWithSlowBots() {
  const thoughts = [];
  let onThought = () => {};
  const clock = manualClock();
  const server = await testServer({
    clock,
    think: ({ seed }) =>
      new Promise((resolve) => {
        thoughts.push({ match: seed.split('/')[0], finish: () => resolve([{ type: 'endTurn' }]) });
        onThought();
      }),
  });
  const thought = async (index) => {
    while (!thoughts[index])
      await new Promise((resolve) => {
        onThought = resolve;
      });
    return thoughts[index];
  };
  return { server, thought };
}

/** A match in which a bot is to move. */
async function waitingOnBot(client, bots) {
  const { match } = await client.createMatch({ mode: 'conquest', options: { size: 11 }, bots });
  const table = await tableOf(client, match);
  if (bots.length === 1) await table.pick(PICK);
  await table.until(({ view }) => view.game);
  if (table.state.view.place) await table.order({ type: 'endTurn' });
  await table.sync();
  return match;
}

test('a person’s bot thinks before any crowd of bots, and before a greedy guest’s second', async () => {
  const { server, thought } = await serverWithSlowBots();
  const [greedy, person] = [guestAt(server), guestAt(server)];
  const [shows, own] = [[], []];
  for (let count = 0; count < 4; count++) shows.push(await waitingOnBot(greedy, ['warlord', 'warlord']));
  for (let count = 0; count < 3; count++) own.push(await waitingOnBot(greedy, ['warlord']));
  const match = await waitingOnBot(person, ['knight']);

  const served = [];
  for (let index = 0; index < 6; index++) {
    served.push((await thought(index)).match);
    (await thought(index)).finish();
  }
  expect(served).toEqual([shows[0], own[0], match, own[1], own[2], shows[1]]);
});

test('the wait for a thread is not thinking time', async () => {
  const { server, thought } = await serverWithSlowBots();
  const guest = guestAt(server);
  for (let count = 0; count < 3; count++) await waitingOnBot(guest, ['knight']);
  for (let index = 0; index < 3; index++) {
    const { finish } = await thought(index);
    await server.pass(THINKING_LIMIT_MS - 1);
    finish();
  }
  expect(server.faults).toEqual([]);
});
