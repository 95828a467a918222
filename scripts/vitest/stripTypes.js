import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

/** Lets Node 20 import TypeScript. tsx would too, but it names each closure at run time, which costs all that is gained. */
export async function load(url, context, nextLoad) {
  const { pathname } = new URL(url);
  if (pathname.endsWith('.json')) return nextLoad(url, { ...context, importAttributes: { type: 'json' } });
  if (!pathname.endsWith('.ts')) return nextLoad(url, context);
  const options = {
    loader: 'ts',
    target: 'node20',
    sourcemap: 'inline',
    sourcesContent: false,
    sourcefile: url,
  };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
