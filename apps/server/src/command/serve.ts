import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { SECOND } from '@lairlands/core';
import { botPool } from '../bots/botPool.ts';
import type { RedisRelay } from '../cluster/RedisRelay.ts';
import { createServer } from '../createServer.ts';
import { systemClock } from '../platform/Clock.ts';
import { faultReporter, openLog } from '../platform/log.ts';
import type { Report } from '../platform/Report.ts';
import { painterPool } from '../sharing/painterPool.ts';
import { claimFolder } from '../store/claimFolder.ts';
import { openPostgres } from '../store/openPostgres.ts';
import { openSqlite } from '../store/openSqlite.ts';
import type { Store } from '../store/Store.ts';
import { cannotListen, cannotUse, cannotUseSqlite, fail } from './failures.ts';
import type { Settings } from './settings.ts';
import { urlAt, welcome } from './welcome.ts';

const CLOSING_MS = 10 * SECOND;
/** Each step leaves an old position behind, and on a large machine V8 lets the heap grow fourfold before it collects them. */
const HEAP_GROWTH = '--heap-growing-percent=100';

/** Its library is a quarter of the server's code, so one node alone does not load it. */
async function openRedis(url: string, report: Report): Promise<RedisRelay> {
  const redis = await import('../cluster/RedisRelay.ts');
  return redis.RedisRelay.open(url, report).catch((error) => fail(cannotUse('REDIS_URL', error)));
}

/** Runs the server on real parts until a signal comes. */
export async function serve(settings: Settings): Promise<void> {
  const { DATABASE_URL, REDIS_URL, HOST, PORT, METRICS_HOST, METRICS_PORT } = settings;
  if (REDIS_URL && !DATABASE_URL)
    throw new Error('REDIS_URL needs DATABASE_URL: several nodes must share a PostgreSQL database.');
  if (PORT !== 0 && METRICS_PORT === PORT)
    throw new Error('METRICS_PORT must differ from PORT, or the metrics would be public.');
  if (settings.CHAT === 'on' && settings.RUDE_WORDS)
    throw new Error('RUDE_WORDS needs CHAT to be filtered or off: with chat on, no word is refused.');
  setFlagsFromString(HEAP_GROWTH);
  const log = openLog(settings.LOG_LEVEL);
  const metrics = METRICS_PORT === undefined ? undefined : new (await import('./Metrics.ts')).Metrics();
  const logFault = faultReporter(log, systemClock);
  const report = (error: unknown): void => {
    metrics?.countFault();
    logFault(error);
  };

  let releaseFolder: (() => void) | undefined;
  const openFolder = async (): Promise<Store> => {
    releaseFolder = claimFolder(settings.DATA_DIR);
    return openSqlite(settings.DATA_DIR);
  };
  const store = await (DATABASE_URL
    ? openPostgres(DATABASE_URL, report).catch((error) => fail(cannotUse('DATABASE_URL', error)))
    : openFolder().catch((error) => fail(cannotUseSqlite(error, settings))));
  const relay = REDIS_URL ? await openRedis(REDIS_URL, report) : undefined;
  // The build puts the web client and the worker beside the bundle. In development vite serves the client instead.
  const webRoot = fileURLToPath(new URL('web', import.meta.url));
  const bots = botPool(new URL('botWorker.js', import.meta.url));
  const hasPages = existsSync(webRoot);
  const painter = painterPool(new URL('paintWorker.js', import.meta.url), webRoot, report);
  const server = createServer({
    store,
    relay,
    report,
    think: bots.think,
    thinkers: bots.threads,
    clock: systemClock,
    newSeed: () => randomBytes(32).toString('hex'),
    onAnswer: metrics && ((...answer) => metrics.countAnswer(...answer)),
    proxy: { proxies: settings.TRUST_PROXY, origins: settings.ORIGINS ?? [] },
    limits: settings.LIMITS,
    keeping: {
      packAfterMs: settings.PACK_AFTER * SECOND,
      matchDays: settings.KEEP_MATCHES,
      guestDays: settings.KEEP_GUESTS,
    },
    push: { services: settings.PUSH_SERVICES, contact: settings.PUSH_CONTACT },
    chat: { setting: settings.CHAT, rudeWords: settings.RUDE_WORDS, fineWords: settings.FINE_WORDS },
    ...(hasPages && { webRoot, paint: painter.paint }),
  });
  const metricsPort = await metrics
    ?.listen(server, METRICS_PORT ?? 0, METRICS_HOST)
    .catch((error) => fail(cannotListen(error, METRICS_HOST, METRICS_PORT ?? 0, 'METRICS_')));
  const port = await server.listen(PORT, HOST).catch((error) => fail(cannotListen(error, HOST, PORT)));

  let closing = false;
  const close = async (signal: string): Promise<void> => {
    // npx passes on a Ctrl-C that the terminal has already sent.
    if (closing) return;
    closing = true;
    log.info(`Stopping on ${signal}`);
    setTimeout(() => {
      log.error('Gave up waiting for the store to finish');
      process.exit(1);
    }, CLOSING_MS);
    await server.close();
    await Promise.all([bots.close(), painter.close(), store.close(), relay?.close()]);
    releaseFolder?.();
    process.exit(0);
  };
  process.on('SIGINT', close).on('SIGTERM', close);
  for (const line of welcome(settings, port)) log.info(line);
  if (metricsPort) log.info(`Metrics are at ${urlAt(METRICS_HOST, metricsPort)}/metrics`);
}
