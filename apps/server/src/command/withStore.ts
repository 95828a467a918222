import { openPostgres } from '../store/openPostgres.ts';
import { openSqlite } from '../store/openSqlite.ts';
import type { Store } from '../store/Store.ts';
import { existingStore } from './backup.ts';
import { cannotUse, cannotUseSqlite, fail } from './failures.ts';
import type { Settings } from './settings.ts';

/** Does something to the store that the settings name, which a server may be using. */
export async function withStore<T>(settings: Settings, task: (store: Store) => Promise<T>): Promise<T> {
  const { DATABASE_URL, DATA_DIR } = settings;
  if (!DATABASE_URL) existingStore(settings);
  const store = await (DATABASE_URL
    ? openPostgres(DATABASE_URL, () => {}).catch((error) => fail(cannotUse('DATABASE_URL', error)))
    : openSqlite(DATA_DIR).catch((error) => fail(cannotUseSqlite(error, settings))));
  return task(store).finally(() => store.close());
}
