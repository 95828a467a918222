import { setTimeout as sleep } from 'node:timers/promises';
import { BEAT_MS } from '../cluster/Uptime.ts';
import { copyStore } from '../store/copyStore.ts';
import { openPostgres } from '../store/openPostgres.ts';
import { openSqlite } from '../store/openSqlite.ts';
import type { Store } from '../store/Store.ts';
import { existingStore } from './backup.ts';
import { cannotUse, cannotUseSqlite, fail } from './failures.ts';
import type { Settings } from './settings.ts';

async function isServed(store: Store): Promise<boolean> {
  const before = await store.lastBeat();
  if (Date.now() - before > 2 * BEAT_MS) return false;
  await sleep(2 * BEAT_MS);
  return (await store.lastBeat()) !== before;
}

export async function copy(settings: Settings): Promise<string> {
  if (!settings.DATABASE_URL)
    throw new Error('copy needs DATABASE_URL, the PostgreSQL database to copy into.');
  existingStore(settings);
  const source = await openSqlite(settings.DATA_DIR).catch((error) => fail(cannotUseSqlite(error, settings)));
  const target = await openPostgres(settings.DATABASE_URL, () => {}).catch((error) =>
    fail(cannotUse('DATABASE_URL', error)),
  );
  const [sourceServed, targetServed] = await Promise.all([isServed(source), isServed(target)]);
  if (sourceServed)
    throw new Error(
      'A server is using the store in DATA_DIR, and its next moves would be left behind. Stop it first.',
    );
  if (targetServed) throw new Error('A server is using the database at DATABASE_URL. Stop it first.');

  const counts = await copyStore(source, target);
  const steps = (counts?.steps ?? 0) + (await source.packs.countSteps());
  await Promise.all([source.close(), target.close()]);
  if (!counts)
    throw new Error(
      'The database at DATABASE_URL already has guests or matches, so nothing was copied. Use an empty one.',
    );
  return `Copied ${counts.guests} guests, ${counts.matches} matches, ${steps} steps and ${counts.chat} lines of chat. ${settings.DATA_DIR} still has them too.`;
}
