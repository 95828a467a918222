import { build } from 'esbuild';

await build({
  entryPoints: [
    'src/balance/main.ts',
    'src/chaos/main.ts',
    'src/speed/main.ts',
    'src/speed/floor.ts',
    'src/speed/nosy.ts',
    'src/speed/probe.ts',
    'src/balance/worker.ts',
  ],
  outbase: 'src',
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  external: ['libsql', 'piscina', 'pg-native'],
  // The CommonJS packages in the bundle call require.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});
