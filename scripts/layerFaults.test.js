import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { layerFaults } from './layerFaults.js';

const LAYERS = [['main.ts'], ['a', 'b', 'c'], ['base']];
const SOUND = {
  'main.ts': "import './a/one.ts';",
  'a/one.ts': "import { two } from '../b/two.ts'; import { own } from './own.ts';",
  'b/two.ts': "import { three } from '../c/three.ts';",
  'c/three.ts': "import { four } from '../base/deep/four.ts';",
  'base/deep/four.ts': "import { z } from 'zod';",
};

function faultsWith(files, layers = LAYERS) {
  const root = mkdtempSync(join(tmpdir(), 'lairlands-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries({ ...SOUND, ...files })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return layerFaults(root, layers);
}

test('imports may point down, and sideways in one direction', () => {
  expect(faultsWith({})).toEqual([]);
});

test.each([
  "import { one } from '../../a/one.ts';",
  "import type {\n  One,\n} from '../../a/one.ts';",
  "export * from '../../a/one.ts';",
  "import '../../a/one.css';",
  "const one = await import(\n  '../../a/one.ts'\n);",
  "type One = import('../../a/one.ts').One;",
  "const all = import.meta.glob<string>('../../a/*.ts');",
  "new Worker(new URL('../../a/one.ts', import.meta.url));",
])('an import that points up fails: %s', (text) => {
  expect(faultsWith({ 'base/deep/four.ts': text })).toEqual([
    'base/deep/four.ts imports a, which is in a higher layer.',
  ]);
});

test('a ring within a layer fails, also through different files', () => {
  expect(faultsWith({ 'c/other.ts': "import type { Own } from '../a/own.ts';" })).toContain(
    'c/other.ts closes a ring: c → a → b → c.',
  );
});

test('the layers name every entry, and no others', () => {
  expect(faultsWith({ 'stray.ts': '' }, [...LAYERS, ['gone']])).toEqual([
    'stray.ts is in no layer.',
    'gone is in a layer, but does not exist.',
  ]);
});
