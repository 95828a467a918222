import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).map((file) => join(SOURCE, file));
const scripts = files.filter((file) => /\.tsx?$/.test(file));
const sheets = files.filter((file) => file.endsWith('.css'));
const modules = sheets.filter((file) => file.endsWith('.module.css'));
const globalSheets = sheets.filter((file) => !modules.includes(file));

const read = (file) => readFileSync(file, 'utf8').replace(/\/\*.*?\*\//gs, '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured = '']) => captured);
const classesIn = (css) => captures(css, /(?<!:global\()\.([a-z][\w-]*)/gi);
const tidy = (names) => [...new Set(names)].sort();

// To tsc a module has every name, so a misspelt one is only ever undefined.
test('the classes that components ask of a module are exactly those it has', () => {
  const defined = modules.flatMap((file) =>
    classesIn(read(file)).map((name) => `${relative(SOURCE, file)} ${name}`),
  );
  const used = scripts.flatMap((file) => {
    const text = read(file);
    return [...text.matchAll(/import (\w+) from '(.+\.module\.css)'/g)].flatMap(([, binding, path = '']) =>
      captures(text, new RegExp(`\\b${binding}\\.(\\w+)`, 'g')).map(
        (name) => `${relative(SOURCE, join(dirname(file), path))} ${name}`,
      ),
    );
  });
  expect(tidy(used)).toEqual(tidy(defined));
});

test('only the tokens and the base are global', () => {
  expect(tidy(globalSheets.map((file) => basename(file)))).toEqual(['base.css', 'tokens.css']);
  const importers = scripts.filter((file) => /import '.+\.css'/.test(read(file)));
  expect(importers.map((file) => basename(file))).toEqual(['main.tsx']);
});

test('a class that is named outright is a global one', () => {
  const known = globalSheets.flatMap((file) => classesIn(read(file)));
  const named = [
    ...modules.flatMap((file) => captures(read(file), /:global\(\.([\w-]+)/g)),
    ...scripts
      .flatMap((file) => captures(read(file), /className="([^"]+)"/g))
      .flatMap((all) => all.split(' ')),
  ];
  expect(tidy(named).filter((name) => !known.includes(name))).toEqual([]);
});

test('no two modules share a file name, which is all that scopes their classes', () => {
  const names = modules.map((file) => basename(file)).sort();
  expect(names).toEqual(tidy(names));
});
