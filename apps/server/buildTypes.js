// Writes the types of the package's exports. Only packing needs them, so `build.js` does not.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { posix as path } from 'node:path';
import { fileURLToPath } from 'node:url';

const ENTRIES = 'apps/server/src/kit/exports';
const OUT = 'apps/server/dist/kit';
const SPECIFIER = /(?<=\bfrom |\bimport\(|^import )['"]([^'"\s]+)['"]/gm;
const RE_EXPORT = /^export .* from ['"](.+)['"];\r?\n/gm;

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
const emitted = mkdtempSync(`${tmpdir()}/lairlands-types-`);

/** The source file that a specifier names, or undefined for a third party's. */
function resolve(specifier, importer) {
  if (specifier.startsWith('.')) return path.join(path.dirname(importer), specifier);
  const [scope, name, ...entry] = specifier.split('/');
  if (scope !== '@lairlands') return undefined;
  const { exports } = JSON.parse(readFileSync(`packages/${name}/package.json`, 'utf8'));
  return path.join('packages', name, exports[['.', ...entry].join('/')]);
}

const declarationOf = (file) => file.replace(/\.ts$/, '.d.ts');
const read = (file) => readFileSync(`${emitted}/${declarationOf(file)}`, 'utf8');

function needsThirdParty(file) {
  return [...read(file).matchAll(SPECIFIER)].some(([, specifier]) => !resolve(specifier, file));
}

const copied = new Set();

/** Copies a file's declarations and all that they import, with specifiers that every resolver can follow. */
function copy(file) {
  if (copied.has(file)) return;
  copied.add(file);
  const text = read(file)
    // An index also offers the zod schemas, which no export uses.
    .replace(RE_EXPORT, (line, specifier) => (needsThirdParty(resolve(specifier, file)) ? '' : line))
    .replace(SPECIFIER, (_, specifier) => {
      const target = resolve(specifier, file);
      if (!target) throw new Error(`The types of ${file} need ${specifier}. Mark what uses it @internal.`);
      copy(target);
      return `'./${path.relative(path.dirname(file), target).replace(/\.ts$/, '.js')}'`;
    });
  const to = `${OUT}/types/${declarationOf(file)}`;
  mkdirSync(path.dirname(to), { recursive: true });
  writeFileSync(to, text);
}

try {
  const tsc = createRequire(import.meta.url)
    .resolve('typescript/package.json')
    .replace(/package\.json$/, 'bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'apps/server/tsconfig.types.json', '--outDir', emitted], {
    stdio: ['ignore', 2, 2],
  });
  rmSync(`${OUT}/types`, { recursive: true, force: true });
  for (const entry of readdirSync(ENTRIES)) {
    copy(`${ENTRIES}/${entry}`);
    const target = `./types/${ENTRIES}/${entry.replace(/\.ts$/, '.js')}`;
    writeFileSync(`${OUT}/${declarationOf(entry)}`, `export * from '${target}';\n`);
  }
} finally {
  rmSync(emitted, { recursive: true });
}
