import { defineConfig } from 'vite';
import game from '../vite.config.js';

// The game's plugins without its proxy, so that no example can lean on a server.
export default defineConfig({
  ...game,
  base: '/',
  root: import.meta.dirname,
  publicDir: '../public',
  cacheDir: '../node_modules/.vite-gallery',
  appType: 'mpa',
  // Vite does not look into a worker by itself, and reloads the page when it finds a dependency late.
  optimizeDeps: { entries: ['*.html', '../src/worker/worker.ts'] },
  server: { port: 5180 },
});
