import { findBrowser } from '@lairlands/chromium';
import { defineConfig } from '@playwright/test';
import { TITLES } from '../../scripts/thorough.js';

export default defineConfig({
  testDir: 'test',
  // The gallery's walk and the tournament take longest, so they start first.
  projects: [
    { name: 'gallery', testMatch: 'gallery.spec.ts' },
    { name: 'tournament', testMatch: 'tournament.spec.ts' },
    { name: 'game', testIgnore: ['gallery.spec.ts', 'tournament.spec.ts'] },
  ],
  grep: TITLES,
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: findBrowser(),
      args: ['--disable-gpu', '--no-proxy-server', '--host-resolver-rules=MAP lairlands.test 127.0.0.1'],
    },
  },
});
