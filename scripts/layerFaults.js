import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const SOURCE = /\.(tsx?|jsx?|css)$/;
/** A relative path in any import or re-export, in `import()` or `import.meta.glob()`, or in a worker's `new URL()`. */
const IMPORT =
  /(?:\bfrom|\bimport|\bimport(?:\.meta\.glob(?:<.*>)?)?\s*\(\s*\[?|\bnew URL\()\s*['"`](\.\.?\/[^'"`]*)['"`]/g;

/** Each import that leads from one top-level entry of `root` to another. */
function crossImports(root) {
  const entryOf = (path) => relative(root, path).split(sep)[0];
  return readdirSync(root, { recursive: true })
    .filter((file) => SOURCE.test(file))
    .sort()
    .flatMap((file) => {
      const path = join(root, file);
      return [...readFileSync(path, 'utf8').matchAll(IMPORT)].map(([, target]) => ({
        file: file.replaceAll(sep, '/'),
        from: entryOf(path),
        to: entryOf(join(dirname(path), target)),
      }));
    })
    .filter(({ from, to }) => from !== to && to !== '..');
}

/** The shortest chain of imports from `start` to `goal`, with both ends. */
function chain(imports, start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [entry, path] of chains) {
    if (entry === goal) return path;
    for (const { from, to } of imports) if (from === entry && !chains.has(to)) chains.set(to, [...path, to]);
  }
  return undefined;
}

/**
 * What is wrong with the folder `root`, in sentences. `layers` lists its top-level entries, highest layer first.
 * An entry may import from lower layers, and from its own as long as no ring comes of it.
 */
export function layerFaults(root, layers) {
  const depths = new Map(layers.flatMap((layer, depth) => layer.map((entry) => [entry, depth])));
  const entries = readdirSync(root).filter((entry) => !entry.startsWith('.'));
  const imports = crossImports(root);
  const sideways = imports.filter(({ from, to }) => depths.has(from) && depths.get(from) === depths.get(to));
  return [
    ...entries.filter((entry) => !depths.has(entry)).map((entry) => `${entry} is in no layer.`),
    ...[...depths.keys()]
      .filter((entry) => !entries.includes(entry))
      .map((entry) => `${entry} is in a layer, but does not exist.`),
    ...imports
      .filter(({ from, to }) => depths.get(to) < depths.get(from))
      .map(({ file, to }) => `${file} imports ${to}, which is in a higher layer.`),
    ...sideways.flatMap(({ file, from, to }) => {
      const back = chain(sideways, to, from);
      return back ? `${file} closes a ring: ${[from, ...back].join(' → ')}.` : [];
    }),
  ];
}
