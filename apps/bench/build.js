import { build } from 'esbuild';

await build({
  entryPoints: ['src/balance/main.ts', 'src/chaos/main.ts', 'src/balance/worker.ts'],
  outbase: 'src',
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  external: ['libsql', 'piscina'],
  // The CommonJS packages in the bundle call require.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});
