import { defineConfig } from 'vitest/config';

// A limit for a test that hangs. No test asserts on speed.
export default defineConfig({ test: { testTimeout: 90_000 } });
