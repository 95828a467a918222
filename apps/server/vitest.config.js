import { defineConfig } from 'vitest/config';
// The global setup runs in this process.
import '../../scripts/vitest/register.js';
import { THOROUGH } from '../../scripts/thorough.js';
import { SETTINGS } from '../../scripts/vitest/settings.js';

/** These have the log, the migrations, and most queries that take locks. */
const DELICATE =
  'saving,packing,releasedStore,merging,privacy,accounts,ratings,ratedSearch,ladder,tournaments';
const OTHERS =
  'seats,lobby,moderation,friends,daily,guests,clocks,chat,push,blocks,rematch,guards,badInput,formats,passkeys,longMatches,rulesets,newerMatches,delve,show,tv';
/** Between them, the two lists run every query that the store has. */
const STORAGE = THOROUGH ? [DELICATE, OTHERS] : [DELICATE];

// In the mode `cluster`, the storage tests run again on PostgreSQL, and those of several nodes besides.
export default defineConfig(({ mode }) => ({
  test: {
    ...SETTINGS,
    // In one worker they are the last to end, while the cores stand idle.
    maxWorkers: mode === 'cluster' ? 1 : 2,
    expect: { poll: { timeout: 30_000 } },
    include:
      mode === 'cluster' ? [`test/{${STORAGE}}.test.ts`, 'test/cluster/*.test.ts'] : ['test/*.test.ts'],
    globalSetup: mode === 'cluster' ? 'test/cluster/startPostgres.ts' : 'test/migrateSqlite.ts',
  },
}));
