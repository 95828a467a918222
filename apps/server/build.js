import { spawn } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { build, context } from 'esbuild';

const options = {
  entryPoints: { lairlands: 'src/main.ts', botWorker: 'src/bots/worker.ts' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  external: ['libsql', 'piscina'],
  // The CommonJS packages in the bundle call require.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
};

if (process.argv.includes('--watch')) {
  const watcher = await context({ ...options, outdir: '.dev', sourcemap: true });
  await watcher.rebuild();
  await watcher.watch();
  spawn(
    process.execPath,
    ['--enable-source-maps', '--watch-preserve-output', '--watch', '.dev/lairlands.js'],
    { stdio: 'inherit' },
  );
} else {
  rmSync('dist', { recursive: true, force: true });
  await build({ ...options, outdir: 'dist' });
  cpSync('../web/dist', 'dist/web', { recursive: true });
}
