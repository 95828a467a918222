import { isDeepStrictEqual } from 'node:util';
import { openSqlite } from '@lairlands/server/store';
import { sql } from 'kysely';
import type { Figures, Setting } from '../Setting.ts';
import { copyOf } from '../stock.ts';

const MATCHES = 200;

/** What a finished Conquest adds to an SQLite file, with its indexes and its players, before and after packing. */
export async function disk(setting: Setting): Promise<Figures> {
  const scripts = setting.scripts('conquest');
  const copies = Array.from(
    { length: setting.size(MATCHES) },
    (_, serial) => scripts[serial % scripts.length],
  ).flatMap((script, serial) =>
    script ? copyOf(script, script.commits.length - 1, `packed ${serial}`) : [],
  );
  const folder = await setting.store([], copies);
  const [store, empty] = [await openSqlite(folder), await openSqlite(setting.folder())];
  const kbEach = async (): Promise<number> => {
    const [full = 0, none = 0] = await Promise.all(
      [store, empty].map(async ({ db }) => {
        const used = sql<{ bytes: number }>`select (page_count - freelist_count) * page_size as bytes
          from pragma_page_count, pragma_freelist_count, pragma_page_size`;
        return (await used.execute(db)).rows[0]?.bytes;
      }),
    );
    return (full - none) / copies.length / 1000;
  };
  const logs = (): Promise<unknown> => Promise.all(copies.map(({ id }) => store.log.stepsAfter(id, -1)));

  const [conquestUnpackedKB, before] = [await kbEach(), await logs()];
  await store.db.updateTable('matches').set({ unpacked_since: 0 }).execute();
  const began = process.cpuUsage();
  while (await store.packs.packSome(1, 1));
  const { user, system } = process.cpuUsage(began);
  const conquestStoredKB = await kbEach();
  if (!isDeepStrictEqual(await logs(), before)) throw new Error('Packing changed a log.');
  await Promise.all([store.close(), empty.close()]);
  return { conquestStoredKB, conquestUnpackedKB, packCpuMs: (user + system) / copies.length / 1000 };
}
