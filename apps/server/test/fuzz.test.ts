import { FairDice, oneOf } from '@lairlands/core';
import { expect, test } from 'vitest';
import { conquestAt, fresh, guestAt, PICK, socketOf, testServer } from './testServer.ts';

const MESSAGES = 10_000;
const JUNK = [
  null,
  true,
  -1,
  0,
  1,
  1.5,
  1e308,
  2 ** 53,
  '',
  ' ',
  '\0',
  '\ud800',
  '__proto__',
  'constructor',
  "' or 1=1 --",
  '%',
  '../..',
  '🐉'.repeat(40),
  'x'.repeat(3000),
  [],
  [[]],
  {},
  { length: 1e9 },
  { toString: null },
  JSON.parse('{"__proto__":{"ok":true}}'),
  JSON.parse(`${'['.repeat(800)}${']'.repeat(800)}`),
];

/** Spoils one part of a value, at any depth. */
function spoiled(value, dice) {
  if (typeof value !== 'object' || Object.keys(value).length === 0 || dice.chance(0.15))
    return oneOf(dice, JUNK);
  const key = oneOf(dice, Object.keys(value));
  return Object.assign(structuredClone(value), {
    [key]: dice.chance(0.15) ? undefined : spoiled(value[key], dice),
  });
}

test(`${MESSAGES} malformed or out-of-turn messages cause no fault and change no match @thorough`, async () => {
  const limits = {
    commandsPerGuest: 1e6,
    commandsPerAddress: 1e6,
    chatPerGuest: 1e6,
    chatPerAddress: 1e6,
    openMatchesPerGuest: 1e6,
    newMatchesPerGuest: 1e6,
  };
  const server = await testServer({ limits });
  const { match, first, second } = await conquestAt(server);
  // Either could otherwise abort, which is in turn at any time.
  for (const { table } of [first, second])
    await table.until(({ view }) => view.place).then(() => table.order({ type: 'endTurn' }));
  const before = await fresh(first.table);
  const steps = await server.store.log.stepsAfter(match, -1);

  const { place } = before.view;
  const orders = [
    { type: 'endTurn' },
    { type: 'undo' },
    { type: 'move', unit: 'b1', at: 'e4' },
    { type: 'battle', choice: 'flee' },
    { type: 'recruit', at: 'c3', kind: 'archer' },
  ];
  const commands = [
    ...['join', 'cancel', 'claim', 'declineDraw', 'offerRematch', 'declineRematch', 'timeOut'].map(
      (type) => ({ type }),
    ),
    { type: 'continue', next: match },
    { type: 'pick', pick: PICK, nonce: 'ab'.repeat(8) },
    ...orders.map((order) => ({ type: 'order', order, place })),
  ];
  const events = [
    ...commands.map((command) => ['command', { match, id: 'fuzz', seat: before.viewer, command }]),
    ['watch', { match, as: 0 }],
    ['unwatch', { match }],
    ['say', { match, id: 'fuzz', text: 'hi' }],
    ['seek', { mode: 'duel' }],
    ['unseek', {}],
    ['watchLobby', {}],
    ['unwatchLobby', {}],
    ['watchShow', { match }],
    ['unwatchShow', { match }],
    ['cheer', { match, cheer: 'clap' }],
    ['guess', { match, side: 1 }],
    ['watchTv', { tournament: match, mode: 'duel' }],
    ['unwatchTv', { tournament: match, mode: 'duel' }],
    ['update', { match }],
  ];
  const posts = {
    guest: { bearer: true },
    'guest/name': { name: 'Ada' },
    'guest/link': {},
    'guest/move': { secret: 'none', bearer: true },
    matches: {
      mode: 'conquest',
      options: { size: 11, fog: true },
      listed: true,
      clock: 60,
      after: match,
      bots: [],
    },
  };
  const gets = [
    'lobby?open=',
    'lobby?live[]=',
    'guest/matches?page=',
    'guest/record?',
    'tv?mode=',
    'matches/',
    `matches/${match}/file?`,
    `matches/${match}/past?`,
    '%',
    '../m/',
  ];
  const sockets = [await socketOf(server, second.client), await socketOf(server, guestAt(server))];
  const headers = {
    'content-type': 'application/json',
    authorization: `Bearer ${(await second.client.greet()).token}`,
  };
  const dice = new FairDice('fuzz');
  const seen = new Set();

  for (let count = 0; count < MESSAGES; count++) {
    if (dice.chance(0.8)) {
      const [event, message] = oneOf(dice, events);
      const answer = await oneOf(dice, sockets).ask(
        dice.chance(0.02) ? oneOf(dice, [7, '', 'constructor', 'error']) : event,
        dice.chance(0.2) ? message : spoiled(message, dice),
      );
      if (event === 'command') expect(answer).toMatchObject({ ok: false, message: expect.any(String) });
      seen.add(answer.code);
    } else {
      const [path, body] = oneOf(dice, Object.entries(posts));
      const text = JSON.stringify(spoiled(body, dice));
      const response = await (dice.chance(0.3)
        ? fetch(
            `${server.url}/api/${oneOf(dice, gets)}${encodeURIComponent(JSON.stringify(oneOf(dice, JUNK)).replace(/^"|"$/g, ''))}`,
            { headers },
          )
        : fetch(`${server.url}/api/${path}`, {
            method: 'POST',
            headers,
            body: dice.chance(0.1) ? text.slice(0, -1) : text,
          }));
      await response.arrayBuffer();
      expect(response.status).toBeLessThan(500);
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['badMessage', 'notSeated', 'notYourTurn', 'unknownMatch', 'unknownEvent']),
  );
  expect(seen).not.toContain('serverFault');
  expect(await server.store.log.stepsAfter(match, -1)).toEqual(steps);
  expect((await fresh(first.table)).view).toEqual(before.view);
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
});
