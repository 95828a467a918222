import { spawn } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { build, context } from 'esbuild';

const published = JSON.parse(readFileSync('../../package.json', 'utf8'));

const options = {
  entryPoints: {
    lairlands: 'src/main.ts',
    botWorker: 'src/bots/worker.ts',
    paintWorker: 'src/sharing/painting/worker.ts',
  },
  bundle: true,
  // What few servers use, such as Redis, is then read only by those.
  splitting: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // What the package depends on cannot be bundled: native modules, and others that load their own files.
  external: [...Object.keys(published.dependencies), 'pg-native'],
  define: { VERSION: JSON.stringify(published.version) },
  // The CommonJS packages in the bundle call require.
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
};

// The package's exports and the thread that runs a bot share their chunks, and so one copy of the rules.
const kit = {
  ...options,
  entryPoints: {
    client: 'src/kit/exports/client.ts',
    rules: 'src/kit/exports/rules.ts',
    bots: 'src/kit/exports/bots.ts',
    thread: 'src/kit/thread/main.ts',
  },
  splitting: true,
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
  await build({ ...kit, outdir: 'dist/kit' });
  chmodSync('dist/lairlands.js', 0o755);
  cpSync('../web/dist', 'dist/web', { recursive: true });
}
