import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Program } from '../../../bench/src/rig/Program.ts';
import { botAt } from '../botAt.ts';
import { removeFolder } from '../removeFolder.ts';
import { guestAt, tableOf } from '../testServer.ts';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const [packed, folder] = [0, 1].map(() => mkdtempSync(join(tmpdir(), 'lairlands-')));
const env = { ...process.env, npm_config_prefer_offline: 'true', npm_config_audit: 'false' };

function blocksOf(page, language) {
  const blocks = readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```(\w+)\n([\s\S]*?)^```/gm);
  return [...blocks].filter(([, each]) => each === language).map(([, , code]) => code);
}

const [INSTALL, FIRST_MATCHES, MORE_MATCHES, SERVE, CLIMB] = blocksOf('write-a-bot.md', 'sh');
const [FIRST_BOT, BETTER_BOT] = blocksOf('write-a-bot.md', 'js');

const save = (name, text) => writeFileSync(join(folder, name), text);
const run = async (script, more) =>
  (await promisify(execFile)('sh', ['-ec', script], { cwd: folder, env: { ...env, ...more } })).stdout;

let server = null;
let url = '';

beforeAll(async () => {
  execFileSync('npm', ['pack', '--loglevel=error', '--pack-destination', packed], { cwd: ROOT });
  await run(INSTALL, { LAIRLANDS: join(packed, readdirSync(packed)[0]) });
  // Not through npx, which would leave the server behind when it is killed.
  const command = join(folder, 'node_modules/.bin', SERVE.trim().replace('npx ', ''));
  server = new Program([command], /is ready/, {
    cwd: folder,
    env: { PATH: env.PATH, PORT: '0', HOST: '127.0.0.1' },
  });
  await server.start();
  [url] = server.output.match(/http:[^"]+/);
}, 240_000);

afterAll(async () => {
  await server?.stop();
  for (const each of [packed, folder]) removeFolder(each);
});

test('the packed tarball, installed into an empty folder, serves the pages, plays a bot and paints a link’s picture', async () => {
  expect(readFileSync(join(folder, 'node_modules/lairlands/package.json'), 'utf8')).not.toContain(
    'workspace:',
  );
  expect(await (await fetch(url)).text()).toContain('assets/index-');
  const guest = guestAt({ url });
  const table = await tableOf(
    guest,
    (await guest.createMatch({ mode: 'duel', bots: ['warlord', 'warlord'] })).match,
  );
  await table.until(({ view }) => view.game?.turn > 1);
  const picture = await fetch(new URL(`m/${table.state.match}/preview.png`, url));
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect([server.output.includes('"level":"error"'), readdirSync(join(folder, 'data'))]).toEqual([
    false,
    expect.arrayContaining(['lairlands.db']),
  ]);
});

test('the tutorial’s bot beats the Squire in under 50 lines, and comes onto the ladder', async () => {
  const seeded = (command) => `${command.trim()} --seed tutorial`;
  save('bot.js', FIRST_BOT);
  expect(await run(seeded(FIRST_MATCHES))).toContain('Squire is the stronger');
  save('bot.js', BETTER_BOT);
  expect(BETTER_BOT.split('\n').length).toBeLessThan(50);
  expect(await run(seeded(MORE_MATCHES))).toContain('bot.js is the stronger');
  expect(readdirSync(join(folder, 'matches'))).toHaveLength(100);

  const { owner, token } = await botAt({ url }, 'Ada', 'Clockwork');
  await run(CLIMB.replace('http://localhost:3000', url), { LAIRLANDS_TOKEN: token });
  expect((await owner.bots.ladder('duel')).entries).toMatchObject([{ handle: 'Clockwork', matches: 10 }]);
}, 240_000);

test('the kit’s examples run in plain Node, and its types catch a wrong field', async () => {
  const [conqueror, program] = blocksOf('kit.md', 'js');
  save('conqueror.js', conqueror);
  expect(
    JSON.parse(
      await run('npx lairlands arena conqueror.js squire --mode conquest --size 11 --matches 1 --json'),
    ),
  ).toMatchObject({ forfeits: [] });
  save('program.js', program);
  expect(await run(`node program.js ${url}`)).toContain('type:');

  const imports = ['client', 'rules'].map((name) => `export * as ${name} from 'lairlands/${name}';`);
  save(
    'typed.ts',
    `${imports.join('\n')}
    import type { Bot } from 'lairlands/bots';
    export const right: Bot<'duel'> = ({ view, legal }) => legal[view.heroes[0].hp];
    // @ts-expect-error
    export const wrong: Bot<'duel'> = ({ view, legal }) => legal[view.heroes[0].health];`,
  );
  expect(await run(`${ROOT}node_modules/.bin/tsc --noEmit --strict --module nodenext typed.ts`)).toBe('');
}, 120_000);
