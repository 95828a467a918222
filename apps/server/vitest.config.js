import { defineConfig } from 'vitest/config';
// The global setup runs in this process.
import '../../scripts/vitest/register.js';
import { SETTINGS } from '../../scripts/vitest/settings.js';

/** Between them, these run every query that the store has. */
const STORAGE = [
  'saving',
  'seats',
  'guests',
  'clocks',
  'chat',
  'friends',
  'push',
  'blocks',
  'moderation',
  'lobby',
  'rematch',
  'guards',
  'badInput',
  'formats',
  'releasedStore',
  'merging',
  'privacy',
  'accounts',
  'passkeys',
  'longMatches',
  'rulesets',
  'newerMatches',
  'delve',
  'daily',
  'ratings',
  'ratedSearch',
  'tournaments',
  'show',
  'tv',
];

// In the mode `cluster`, the storage tests run again on PostgreSQL, and those of several nodes besides.
export default defineConfig(({ mode }) => ({
  test: {
    ...SETTINGS,
    expect: { poll: { timeout: 30_000 } },
    include:
      mode === 'cluster' ? [`test/{${STORAGE}}.test.ts`, 'test/cluster/*.test.ts'] : ['test/*.test.ts'],
    globalSetup: mode === 'cluster' ? 'test/cluster/startPostgres.ts' : 'test/migrateSqlite.ts',
  },
}));
