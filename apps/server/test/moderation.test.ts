import { HOUR, MINUTE, SECOND } from '@lairlands/core';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { moderator } from '../src/command/moderator.ts';
import { resetPassword } from '../src/command/resetPassword.ts';
import { duelOf, moderatorAt, nextConduct, pickBoth, texts } from './moderating.ts';
import { accountAt, fresh, guestAt, PASSWORD, post, socketOf, tableOf, testServer } from './testServer.ts';

const reason = 'Be kind';
const reportsFor = async (client) => (await client.moderation.reports()).rows;
const logOf = async (client) => (await client.moderation.log()).rows;
/** As a page that has just been opened is greeted. */
const greetingOf = async (server, client) => guestAt(server, (await client.greet()).token).greet();

/** Two guests in a Duel, of whom the second has said something foul, and a moderator. */
async function quarrel(options) {
  const server = await testServer(options);
  const [ada, rex, warden] = [guestAt(server), guestAt(server), await moderatorAt(server)];
  const { match, tables } = await duelOf(ada, rex);
  await tables[0].say('hello');
  await tables[1].say('foul');
  return { server, ada, rex, warden, match, tables, whom: { match, seat: 1 } };
}

test('a report keeps the chat as it was, counts once, and names no guest’s id', async () => {
  const { server, ada, rex, warden, match, tables } = await quarrel();
  await (await tableOf(guestAt(server), match)).say('not for players');
  const report = { whom: { match, line: 2 }, reason: 'abuse', note: ' <b>again</b> ' };
  expect(await ada.moderation.report(report)).toEqual({ ok: true });
  await tables[1].say('later');
  await ada.moderation.report(report);
  await warden.moderation.act({ type: 'removeLine', match, line: 2, reason });

  const reports = await reportsFor(warden);
  const { name } = await rex.greet();
  expect(reports).toMatchObject([
    {
      reporter: (await ada.greet()).name,
      accused: { name },
      note: '<b>again</b>',
      line: 2,
      chat: [
        { text: 'hello', byAccused: false, removed: false },
        { text: 'foul', name, byAccused: true, removed: true },
      ],
    },
  ]);
  await warden.moderation.act({ type: 'silence', whom: { report: reports[0].report }, reason });
  const shown = JSON.stringify([reports, await logOf(warden), await warden.moderation.sanctioned()]);
  for (const { id } of await server.store.db.selectFrom('guests').select('id').execute())
    expect(shown).not.toContain(id);

  const dismiss = { type: 'dismiss', report: reports[0].report };
  expect(await warden.moderation.act(dismiss)).toEqual({ ok: true });
  expect((await warden.moderation.act(dismiss)).code).toBe('unknownReport');
  await ada.moderation.report(report);
  expect(await reportsFor(warden)).toEqual([]);
});

test('reports are limited, and a bad one is refused with its cause', async () => {
  const { ada, whom, match } = await quarrel({ limits: { reportsPerGuest: 1 } });
  const answerTo = (report) => ada.moderation.report({ whom, reason: 'spam', ...report });
  expect((await answerTo({ note: 'x'.repeat(201) })).message).toMatch(/A note has at most 200/);
  expect((await answerTo({ reason: 'ugly' })).message).toMatch(/reason/);
  expect((await answerTo({ whom: { match, line: 1 } })).message).toMatch(/yourself/);
  expect((await answerTo({ note: '' })).ok).toBe(true);
  expect((await answerTo({ reason: 'name' })).message).toMatch(/too many reports/);
});

test('a removed line leaves every screen and the history, also on a node that hears no news', async () => {
  const { server, ada, warden, match, tables } = await quarrel();
  const deaf = await testServer({ folder: server.folder, clock: server.clock });
  const far = await tableOf(guestAt(deaf, (await ada.greet()).token), match);
  const raw = await socketOf(server, ada);
  await raw.ask('watch', { match });
  const said = new Promise((resolve) => raw.socket.on('said', resolve));

  await warden.moderation.act({ type: 'removeLine', match, line: 2, reason });
  for (const table of tables)
    expect(texts(await table.until(({ chat }) => chat.length === 1))).toEqual(['hello']);
  // The first release's client puts this in the place of the line with its number.
  expect((await said).lines).toEqual([
    { number: 2, room: 'players', name: 'Moderator', text: 'This line was removed.', removed: true },
  ]);
  expect(texts(far.state)).toEqual(['hello', 'foul']);
  await server.pass(SECOND);
  await far.until(({ chat }) => chat.length === 1);

  await tables[1].say('sorry');
  expect((await fresh(tables[0])).chat).toMatchObject([{ number: 1 }, { number: 3, text: 'sorry' }]);
  expect((await warden.moderation.act({ type: 'removeLine', match, line: 2, reason })).code).toBe(
    'unknownLine',
  );
  expect((await logOf(warden))[0]).toMatchObject({ by: 'Warden', act: 'removeLine', was: 'foul', reason });
});

test('a silenced guest is told why and until when, plays on, and speaks again when it ends', async () => {
  const { server, rex, warden, tables, whom } = await quarrel();
  const told = nextConduct(rex);
  await warden.moderation.act({ type: 'silence', whom, minutes: 5, reason });
  await told;
  expect((await rex.greet()).silenced).toEqual({ reason, until: server.clock.now() + 5 * MINUTE });
  expect((await tables[1].say('more')).message).toMatch(
    /silenced you until 1 January 1970.*00:21 UTC.*Be kind/,
  );
  expect((await rex.rename('More')).code).toBe('silenced');
  await pickBoth(tables);
  await server.clock.advance(5 * MINUTE);
  expect((await tables[1].say('sorry')).ok).toBe(true);
  expect((await warden.moderation.act({ type: 'unsilence', whom, reason })).code).toBe('notSanctioned');
});

test('a silence follows a guest into an account, and is lifted from the list', async () => {
  const { server, rex, warden, whom } = await quarrel();
  await warden.moderation.act({ type: 'silence', whom, reason });
  await accountAt(server, 'Rex');
  expect((await rex.account.signIn('Rex', PASSWORD)).silenced).toEqual({ reason });
  const { rows } = await warden.moderation.sanctioned();
  expect(rows).toMatchObject([{ name: 'Rex', silenced: { reason } }]);
  await warden.moderation.act({ type: 'unsilence', whom: { entry: rows[0].entry }, reason });
  expect(await warden.moderation.player('rex')).toEqual({ ok: true, name: 'Rex', account: true });
});

test('a ban closes sockets on every node, bars play and sign-in, and leaves the account its own page', async () => {
  const server = await testServer();
  const deaf = await testServer({ folder: server.folder, clock: server.clock });
  const [rex, warden] = [await accountAt(server, 'Rex'), await moderatorAt(server)];
  const sockets = [await socketOf(server, rex), await socketOf(deaf, rex)];
  const [near, far] = sockets.map(({ socket }) => new Promise((resolve) => socket.on('disconnect', resolve)));
  await warden.moderation.act({ type: 'ban', whom: { handle: 'Rex' }, reason });
  await near;
  await server.pass(SECOND);
  await far;

  const banned = { code: 'banned', message: 'A moderator has banned you for good. The reason: Be kind' };
  expect((await socketOf(server, rex)).refusal).toMatchObject(banned);
  expect(await rex.createMatch({ mode: 'duel' })).toMatchObject(banned);
  expect(await guestAt(server).account.signIn('Rex', PASSWORD)).toMatchObject(banned);
  expect((await guestAt(server).account.signIn('Rex', 'a wrong guess')).code).toBe('wrongPassword');
  expect((await greetingOf(server, rex)).banned).toEqual({ reason });
  expect((await rex.account.read()).handle).toBe('Rex');
  expect((await rex.account.removePasskey('none')).code).toBe('unknownPasskey');
  expect(await rex.moderation.acknowledgeRename()).toEqual({ ok: true });

  await warden.moderation.act({ type: 'unban', whom: { handle: 'Rex' }, reason });
  expect((await socketOf(server, rex)).refusal).toBeUndefined();
});

test('a ban leaves nobody waiting at an invite, a challenge or a tournament, and voids a device link', async () => {
  const server = await testServer();
  const [rex, ada, warden] = [
    await accountAt(server, 'Rex'),
    await accountAt(server, 'Ada'),
    await moderatorAt(server),
  ];
  const duel = { mode: 'duel', listed: true };
  await rex.createMatch(duel);
  await rex.challenges.send('Ada', duel);
  await ada.challenges.send('Rex', duel);
  await rex.tournaments.create({ title: 'Cup', format: 'swiss', mode: 'duel' });
  const { tables } = await duelOf(rex, ada);
  const { secret } = await rex.linkDevice();
  const offered = async () => {
    const { received, sent } = await ada.challenges.list();
    const lists = [(await ada.lobby()).open.rows, received, sent, (await ada.tournaments.list()).listed.rows];
    return lists.map(({ length }) => length);
  };
  expect(await offered()).toEqual([1, 1, 1, 1]);

  await warden.moderation.act({ type: 'ban', whom: { handle: 'Rex' }, minutes: 60, reason });
  expect(await offered()).toEqual([0, 0, 0, 0]);
  expect((await fresh(tables[1])).view.outcome).toBeUndefined();
  expect((await guestAt(server).move(secret)).code).toBe('unknownLink');
  await server.pass(HOUR);
  expect(await offered()).toEqual([0, 0, 0, 1]);
});

test('a silence that a moderator took over from a guest is lifted by another moderator', async () => {
  const { server, rex, warden, whom } = await quarrel();
  const second = await moderatorAt(server, 'Second');
  await warden.moderation.act({ type: 'silence', whom, reason });
  expect(await rex.account.signIn('Second', PASSWORD)).toMatchObject({ silenced: { reason } });
  const lift = { type: 'unsilence', whom: { handle: 'Second' }, reason };
  expect((await second.moderation.act(lift)).code).toBe('isModerator');
  expect(await warden.moderation.act(lift)).toEqual({ ok: true });
});

test('a banned guest’s ban is not passed to whoever next uses the browser', async () => {
  const { server, rex, warden, whom } = await quarrel();
  const owner = await accountAt(server, 'Owner');
  await warden.moderation.act({ type: 'ban', whom, reason });
  expect((await rex.move((await owner.linkDevice()).secret)).code).toBe('banned');
  expect(await rex.account.signIn('Owner', PASSWORD)).toMatchObject({ ok: true });
  expect((await greetingOf(server, owner)).banned).toBeUndefined();
});

test('a ban can keep new guests from the address out for an hour, and nobody else', async () => {
  const { server, ada, warden, whom } = await quarrel({ proxy: { proxies: 1, origins: [] } });
  const newGuest = async (headers) => (await post(server, 'guest', {}, headers)).json();
  await warden.moderation.act({ type: 'ban', whom, network: true, reason });
  expect((await newGuest()).message).toMatch(/no new guests until 1 January 1970.*01:16 UTC/);
  expect((await newGuest({ 'x-forwarded-for': '192.0.2.7' })).ok).toBe(true);
  expect((await greetingOf(server, ada)).ok).toBe(true);
  await server.clock.advance(HOUR);
  expect((await newGuest()).ok).toBe(true);
});

test('a rename takes the name from the match, its hero and its chat, and the guest is told', async () => {
  const server = await testServer();
  const [ada, rex, warden] = [guestAt(server), guestAt(server), await moderatorAt(server)];
  await rex.rename('Slur');
  const { match, tables } = await duelOf(ada, rex);
  await pickBoth(tables, ['Ada', 'Slur Two']);
  await tables[1].say('hi');
  await ada.moderation.report({ whom: { match, seat: 1 }, reason: 'name' });
  const [{ report, quotes }] = await reportsFor(warden);
  expect(quotes).toEqual(['Slur', 'Slur Two']);

  await warden.moderation.act({ type: 'rename', whom: { report }, name: 'Meek Mole', reason });
  await tables[0].until(
    ({ view, chat }) => view.players[1].name === 'Meek Mole' && chat[0].name === 'Meek Mole',
  );
  expect(JSON.stringify(await fresh(tables[0]))).not.toContain('Slur');
  expect(await greetingOf(server, rex)).toMatchObject({ name: 'Meek Mole', renamed: { reason } });
  await rex.moderation.acknowledgeRename();
  expect((await rex.greet()).renamed).toBeUndefined();
  expect((await logOf(warden))[0]).toMatchObject({ was: 'Slur', whom: { name: 'Meek Mole' } });
});

test('a renamed account signs in by its new handle, and a refused rename leaves no trace', async () => {
  const server = await testServer();
  const [, warden] = [await accountAt(server, 'Slur'), await moderatorAt(server)];
  const rename = (name) => warden.moderation.act({ type: 'rename', whom: { handle: 'slur' }, name, reason });
  expect((await rename('warden')).code).toBe('handleTaken');
  expect((await rename('two words')).message).toMatch(/only letters/);
  expect(await logOf(warden)).toHaveLength(1);
  await rename();
  const { name } = (await logOf(warden))[0].whom;
  expect(await guestAt(server).account.signIn(name, PASSWORD)).toMatchObject({ name, renamed: { reason } });
  expect((await warden.moderation.player('Slur')).code).toBe('unknownPlayer');
});

test('a reported tournament is retitled and hidden', async () => {
  const server = await testServer();
  const [rex, warden, ada] = [await accountAt(server, 'Rex'), await moderatorAt(server), guestAt(server)];
  const { tournament } = await rex.tournaments.create({
    title: 'Foul Cup',
    format: 'knockout',
    mode: 'duel',
  });
  await ada.moderation.report({ whom: { tournament }, reason: 'name' });
  expect(await reportsFor(warden)).toMatchObject([
    { tournament, quotes: ['Foul Cup'], accused: { name: 'Rex' } },
  ]);
  await warden.moderation.act({ type: 'retitle', tournament, title: 'Fair Cup', reason });
  expect((await ada.tournaments.list()).listed.rows).toMatchObject([{ title: 'Fair Cup' }]);
  await warden.moderation.act({ type: 'hide', tournament, reason });
  expect((await ada.tournaments.list()).listed.rows).toEqual([]);
  expect(await ada.tournaments.read(tournament)).toMatchObject({ title: 'Fair Cup', listed: false });
});

test('an act that cannot be logged does not happen', async () => {
  const { server, warden, match, tables } = await quarrel();
  await sql`alter table audit_log rename column was to gone`.execute(server.store.db);
  expect((await warden.moderation.act({ type: 'removeLine', match, line: 2, reason })).code).toBe(
    'serverFault',
  );
  expect(server.faults.splice(0)).toHaveLength(1);
  expect(await server.store.chat.removedIn(match)).toEqual([]);
  expect(texts(await fresh(tables[0]))).toContain('foul');
});

test('acts that race on two nodes each get an entry', async () => {
  const { server, warden, match, whom } = await quarrel();
  const other = guestAt(await testServer({ folder: server.folder }), (await warden.greet()).token);
  const acts = [warden, other].flatMap(({ moderation }, node) =>
    ['silence', 'rename'].map((type) =>
      moderation.act({ type, whom: node ? whom : { match, seat: 0 }, reason }),
    ),
  );
  expect(await Promise.all(acts)).toEqual(Array(4).fill({ ok: true }));
  expect((await logOf(warden)).map(({ entry }) => entry)).toEqual([5, 4, 3, 2, 1]);
});

test('a moderator cannot act on a moderator, nor see a report about themselves', async () => {
  const server = await testServer();
  const [warden, reeve, ada] = [
    await moderatorAt(server),
    await moderatorAt(server, 'Reeve'),
    guestAt(server),
  ];
  const { match, tables } = await duelOf(reeve, ada);
  await tables[0].say('hello');
  const whom = { handle: 'Reeve' };
  for (const act of [
    ...['ban', 'silence', 'rename'].map((type) => ({ type, whom })),
    { type: 'removeLine', match, line: 1 },
  ])
    expect((await warden.moderation.act({ ...act, reason })).code).toBe('isModerator');
  await ada.moderation.report({ whom, reason: 'other' });
  const [{ report }] = await reportsFor(warden);
  expect(await reportsFor(reeve)).toEqual([]);
  expect((await reeve.moderation.act({ type: 'dismiss', report })).code).toBe('unknownReport');
});

test('the desk is closed to a stranger, a guest and another account, and blocks and reports to a stranger', async () => {
  const { server, ada, warden, whom } = await quarrel();
  const ban = { type: 'ban', whom, reason };
  for (const { moderation } of [ada, await accountAt(server, 'Other')]) {
    const asked = [
      moderation.reports(),
      moderation.log(),
      moderation.sanctioned(),
      moderation.player('Warden'),
      moderation.act(ban),
    ];
    for (const answer of await Promise.all(asked)) expect(answer.code).toBe('notModerator');
  }
  for (const path of [
    'blocks',
    'moderation/reports',
    'moderation/log',
    'moderation/sanctioned',
    'moderation/player',
  ])
    expect((await fetch(`${server.url}/api/${path}`)).status).toBe(401);
  for (const path of ['blocks', 'blocks/remove', 'reports', 'guest/renamed', 'moderation/acts'])
    expect((await post(server, path, ban)).status).toBe(401);
  expect((await warden.moderation.act({ ...ban, reason: ' ' })).message).toMatch(/A reason needs/);
  expect(await logOf(warden)).toHaveLength(1);
});

test('the operator’s commands hold at once, and are in the log', async () => {
  const server = await testServer();
  const [ada, rex] = [await accountAt(server, 'Ada'), await accountAt(server, 'Rex')];
  const run = (...words) => moderator(server.store, server.clock.now(), ...words);
  expect(await run('list')).toBe('There are no moderators.');
  expect(await run('ADD', '@ada ')).toMatch(/^Ada is a moderator\./);
  expect(await run('add', 'Ada')).toMatch(/already/);
  expect((await greetingOf(server, ada)).moderator).toBe(true);
  await run('add', 'Rex');
  expect(await run('list')).toBe('Ada\nRex');
  await run('remove', 'Rex');
  expect((await rex.moderation.log()).code).toBe('notModerator');
  await resetPassword(server.store, 'Rex', server.clock.now());
  expect((await logOf(ada)).map(({ by, act, whom }) => [by, act, whom.name])).toEqual([
    [undefined, 'resetPassword', 'Rex'],
    [undefined, 'removeModerator', 'Rex'],
    [undefined, 'addModerator', 'Rex'],
    [undefined, 'addModerator', 'Ada'],
  ]);

  await ada.moderation.act({ type: 'ban', whom: { handle: 'Rex' }, reason });
  await expect(run('add', 'Rex')).rejects.toThrow(/silenced or banned/);
  await expect(run('add', 'Nobody')).rejects.toThrow(/No account has that handle/);
  await expect(run('add')).rejects.toThrow(/takes add and a handle/);
});
