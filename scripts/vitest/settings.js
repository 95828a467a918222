import { TITLES } from '../thorough.js';

/** What the tests that play whole matches have in common. */
export const SETTINGS = {
  testNamePattern: TITLES,
  // A limit for a test that hangs. No test asserts on speed.
  testTimeout: 120_000,
  // No test changes a module, and loading them anew for each file would take longer than the tests.
  isolate: false,
  // Node runs the modules itself: Vite's runner makes a getter of every imported name, which slows the rules.
  experimental: { viteModuleRunner: false, nodeLoader: false },
  // A match makes much short-lived garbage.
  execArgv: ['--import', new URL('register.js', import.meta.url).href, '--max-semi-space-size=64'],
};
