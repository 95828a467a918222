import { think } from '@lairlands/bots';
import { RULESETS } from '@lairlands/core';
import { heroProfile, monsterProfile } from '@lairlands/core/battle';
import { checkDice } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { withRuleset } from '../../../packages/core/test/withRuleset.ts';
import { briskClock } from './briskClock.ts';
import { guestAt, PICK, socketOf, tableOf, testServer } from './testServer.ts';

/** Rich, with cheap Warriors that see the whole map. */
const OTHER_CONQUEST = {
  start: { gold: 200, secondPlayerGold: 0 },
  units: { warrior: { cost: 7, sight: 30 } },
};

const seek = (client, rules) => new Promise((resolve) => client.seek('duel', resolve, rules));

async function againstBot(client, settings, pick) {
  const { match } = await client.createMatch({ ...settings, bots: ['knight'] });
  const table = await tableOf(client, match);
  await table.pick(pick);
  await table.until(({ view }) => view.place);
  return table;
}

async function giveOnTurn(table, order) {
  const { view } = await table.until(({ view }) => view.place || view.outcome);
  if (!view.outcome) expect(await table.order(order)).toMatchObject({ ok: true });
}

/** What the table's side, which is blue, pays for a Warrior. */
async function warriorPrice(table) {
  await table.until(({ view }) => view.place);
  const gold = () => table.state.view.game.sides.blue.gold;
  const before = gold();
  const { orders } = await table.legal();
  await giveOnTurn(
    table,
    orders.find(({ type, kind }) => type === 'recruit' && kind === 'warrior'),
  );
  return before - gold();
}

const seesEnemy = ({ state }) => Object.values(state.view.game.units).some(({ side }) => side === 'red');

async function fileOf(client, { state }) {
  const read = readMatchFile(JSON.stringify((await client.file(state.match)).file));
  expect(read).toMatchObject({ ok: true });
  return read.file;
}

test('Conquests under two rulesets run side by side, with fog and bots, through a restart', async () => {
  withRuleset('conquest', OTHER_CONQUEST);
  const questions = [];
  const parts = {
    think: async (question) => questions.push(question) && think(question),
    clock: briskClock(),
  };
  const server = await testServer(parts);
  const client = guestAt(server);
  const options = { size: 17, fog: true };
  const before = await Promise.all(
    [undefined, 2].map((rules) => againstBot(client, { mode: 'conquest', rules, options }, PICK)),
  );
  expect(before.map(({ state }) => state.view.rules)).toEqual([1, 2]);
  expect(before.map(({ state }) => state.view.game.sides.blue.gold >= 200)).toEqual([false, true]);
  expect(before.map(seesEnemy)).toEqual([false, true]);
  const { token } = await client.greet();
  client.close();
  await server.stop();

  const back = guestAt(await testServer({ ...parts, folder: server.folder }), token);
  const tables = await Promise.all(before.map(({ state }) => tableOf(back, state.match)));
  expect(tables.map(({ state }) => state.view)).toEqual(before.map(({ state }) => state.view));
  expect((await back.lobby()).mine.rows.map(({ rules }) => rules).sort()).toEqual([1, 2]);
  expect(await Promise.all(tables.map(warriorPrice))).toEqual([20, 7]);
  questions.length = 0;
  for (const table of tables) await giveOnTurn(table, { type: 'endTurn' });
  await Promise.all(tables.map((table) => table.until(({ view }) => view.place)));
  expect(tables.map(seesEnemy)).toEqual([false, true]);
  // The bot is given each match's own fog: only under the second ruleset does it see blue’s units.
  const botSawBlue = (rules) =>
    questions.some(
      ({ view }) => view.rules === rules && Object.values(view.units).some(({ side }) => side === 'blue'),
    );
  expect([undefined, 2].map(botSawBlue)).toEqual([false, true]);

  for (const table of tables) await table.send({ type: 'resign' });
  const [first, second] = await Promise.all(tables.map((table) => fileOf(back, table)));
  expect([first, second].map((file) => checkDice(file).verdict)).toEqual(['fair', 'fair']);
  expect(checkDice({ ...second, opening: { ...second.opening, rules: 1 } }).verdict).not.toBe('fair');
});

test('an unknown ruleset is refused with those that exist', async () => {
  const client = guestAt(await testServer());
  const refusal = { code: 'unknownRules', rulesets: [1, 2], message: expect.stringContaining('1, 2') };
  for (const rules of [3, 0, -1]) {
    expect(await client.createMatch({ mode: 'duel', rules })).toMatchObject(refusal);
    expect(await seek(client, rules)).toMatchObject(refusal);
  }
  expect(await client.createMatch({ mode: 'hunt', rules: 2 })).toMatchObject({ rulesets: [1] });
  expect((await client.createMatch({ mode: 'duel', rules: '2' })).code).toBe('badMessage');
  expect((await client.createMatch({ mode: 'duel', rules: 2, clock: 30 })).message).toContain('20, 86400');
});

test('only a request that names its rules has unknown keys refused, by name', async () => {
  const server = await testServer();
  const client = guestAt(server);
  const { ask } = await socketOf(server, client);
  const requests = [
    (rules) => client.createMatch({ mode: 'conquest', rules, options: { fog: true, dragons: 1 } }),
    (rules) => client.createMatch({ mode: 'conquest', rules, dragons: 1 }),
    (rules) => ask('seek', { mode: 'conquest', rules, dragons: 1 }),
  ];
  for (const request of requests) {
    expect(await request()).toMatchObject({ ok: true });
    expect(await request(1)).toMatchObject({
      code: 'badMessage',
      message: expect.stringContaining('dragons'),
    });
  }
});

test('quick match pairs only seekers of one ruleset, and finds a missed pairing by it', async () => {
  const server = await testServer();
  const [old, modern] = [guestAt(server), guestAt(server)];
  await (await socketOf(server, old)).ask('seek', { mode: 'duel' });
  await (await socketOf(server, modern)).ask('seek', { mode: 'duel', rules: 2 });
  expect((await modern.lobby()).mine.rows).toEqual([]);

  const { match: second } = await seek(guestAt(server), 2);
  const { match: first } = await seek(guestAt(server), 1);
  expect((await old.lobby()).mine.rows).toMatchObject([{ match: first, rules: 1 }]);
  expect((await modern.lobby()).mine.rows).toMatchObject([{ match: second, rules: 2, clock: 20 }]);

  const { ask, heard } = await socketOf(server, modern);
  await ask('seek', { mode: 'duel' });
  expect(heard.join()).not.toContain(second);
  expect((await seek(modern, 2)).match).toBe(second);
});

test('anyone may read the rules, without becoming a guest', async () => {
  const server = await testServer();
  const rules = await (await fetch(`${server.url}/api/rules`)).json();
  expect(rules.modes).toEqual({
    hunt: { seats: 1, newest: RULESETS.hunt.length, rulesets: RULESETS.hunt },
    conquest: { seats: 2, newest: RULESETS.conquest.length, rulesets: RULESETS.conquest },
    duel: { seats: 2, newest: 2, rulesets: RULESETS.duel },
    delve: { seats: 1, newest: RULESETS.delve.length, rulesets: RULESETS.delve },
  });
  expect([rules.heroes.thief, rules.monsters.ogre]).toEqual([heroProfile('thief'), monsterProfile('ogre')]);
  expect(await guestAt(server).rules()).toEqual(rules);
});
