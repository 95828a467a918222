import { configDefaults, defineConfig } from 'vitest/config';

/** These start the built server on SQLite, or need no store at all. */
const NO_STORE = ['test/command.test.ts', 'test/operating.test.ts'];

// In the mode `cluster`, the same tests run on PostgreSQL, and those of several nodes besides.
export default defineConfig(({ mode }) => ({
  test: {
    // A limit for a test that hangs. No test asserts on speed.
    testTimeout: 90_000,
    exclude: [...configDefaults.exclude, ...(mode === 'cluster' ? NO_STORE : ['test/cluster/**'])],
    globalSetup: mode === 'cluster' ? ['test/cluster/startPostgres.ts'] : [],
  },
}));
