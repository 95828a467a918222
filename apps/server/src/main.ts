import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { botPool } from './bots/botPool.ts';
import { systemClock } from './Clock.ts';
import { cannotListen, cannotStore, welcome } from './command/messages.ts';
import { readSettings } from './command/settings.ts';
import { createServer } from './createServer.ts';
import { openSqlite } from './store/openSqlite.ts';

const CLOSING_MS = 10_000;

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}

async function main(): Promise<void> {
  const settings = readSettings(process.env);
  const store = await openSqlite(settings.dataDir).catch((error) => quit(cannotStore(error, settings)));
  // The build puts the web client beside the bundle. In development vite serves it instead.
  const webRoot = fileURLToPath(new URL('web', import.meta.url));
  const bots = botPool(new URL('botWorker.js', import.meta.url));
  const server = createServer({
    think: bots.think,
    store,
    clock: systemClock,
    newSeed: () => randomBytes(32).toString('hex'),
    report: console.error,
    front: settings.front,
    limits: settings.limits,
    webRoot: existsSync(webRoot) ? webRoot : undefined,
  });
  const port = await server
    .listen(settings.port, settings.host)
    .catch((error) => quit(cannotListen(error, settings)));

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      setTimeout(() => quit('Gave up waiting for the store to finish.'), CLOSING_MS);
      await server.close();
      await Promise.all([bots.close(), store.close()]);
      process.exit(0);
    });
  }
  console.log(welcome({ ...settings, port }));
}

main().catch((error: Error) => quit(error.message));
