import { defineConfig } from 'vitest/config';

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
    // A limit for a test that hangs. No test asserts on speed.
    testTimeout: 90_000,
    expect: { poll: { timeout: 30_000 } },
    // No test changes a module, and loading the server anew for each file would take longer than the tests.
    isolate: false,
    include:
      mode === 'cluster' ? [`test/{${STORAGE}}.test.ts`, 'test/cluster/*.test.ts'] : ['test/*.test.ts'],
    globalSetup: mode === 'cluster' ? ['test/cluster/startPostgres.ts'] : [],
  },
}));
