import { type Migration, Migrator } from 'kysely';
import * as schema from './migrations/001-schema.ts';
import * as records from './migrations/002-records.ts';
import * as delves from './migrations/003-delves.ts';
import * as rulesets from './migrations/004-rulesets.ts';
import * as accounts from './migrations/005-accounts.ts';
import * as ratings from './migrations/006-ratings.ts';
import * as friends from './migrations/007-friends.ts';
import * as tournaments from './migrations/008-tournaments.ts';
import * as moderation from './migrations/009-moderation.ts';
import * as erasures from './migrations/010-erasures.ts';
import * as shows from './migrations/011-shows.ts';
import * as bots from './migrations/012-bots.ts';
import * as packs from './migrations/013-packs.ts';
import { UnusableStore } from './storeErrors.ts';
import type { Database } from './Tables.ts';

/** A released migration never changes: a new one follows it. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-schema': schema,
  '002-records': records,
  '003-delves': delves,
  '004-rulesets': rulesets,
  '005-accounts': accounts,
  '006-ratings': ratings,
  '007-friends': friends,
  '008-tournaments': tournaments,
  '009-moderation': moderation,
  '010-erasures': erasures,
  '011-shows': shows,
  '012-bots': bots,
  '013-packs': packs,
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  const unknown = error instanceof Error && error.message.match(/executed migration (\S+) is missing/)?.[1];
  if (unknown)
    throw new UnusableStore(
      `has the migration ${unknown}, which this version of Lairlands does not know. Run the version that wrote it, or a newer one.`,
    );
  if (error) throw error;
}
