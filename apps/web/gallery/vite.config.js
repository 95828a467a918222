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
  // Only the browser test builds the gallery. It imports `audit.js` and `layout.js` into the frame.
  build: {
    ...game.build,
    minify: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        index: 'index.html',
        frame: 'frame.html',
        audit: 'frame/audit.ts',
        layout: 'layout/faults.ts',
      },
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js' },
    },
  },
  server: { port: 5180 },
});
