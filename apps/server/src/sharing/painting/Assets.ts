import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The pictures and fonts of the built web client, by the ends of the paths that they were built from. */
export class Assets {
  readonly #webRoot: string;
  readonly #files: readonly [source: string, built: { file: string }][];

  constructor(webRoot: string) {
    this.#webRoot = webRoot;
    this.#files = Object.entries(JSON.parse(readFileSync(join(webRoot, '.vite/manifest.json'), 'utf8')));
  }

  read(ending: string): Buffer {
    const [, built] = this.#files.find(([source]) => source.endsWith(`/${ending}`)) ?? [];
    if (!built) throw new Error(`The web client was built without ${ending}.`);
    return readFileSync(join(this.#webRoot, built.file));
  }
}
