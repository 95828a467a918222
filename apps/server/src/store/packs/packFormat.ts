import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress, createBrotliDecompress } from 'node:zlib';
import type { StepRow } from '../Step.ts';

/** Past this, Brotli takes many times as long for a few percent. */
const QUALITY = 5;

/** A pack is Brotli of lines of JSON, each a page of rows, so that a long one can be read a page at a time. */
export function pack(pages: AsyncIterable<readonly StepRow[]>): Promise<Buffer> {
  async function* lines(): AsyncGenerator<string> {
    // All other snapshots follow from the first.
    for await (const rows of pages)
      yield `${JSON.stringify(rows.map((row) => (row.number > 0 ? { ...row, snapshot: null } : row)))}\n`;
  }
  const brotli = createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY } });
  return pipeline(lines, brotli, buffer);
}

export async function* unpack(log: Uint8Array): AsyncGenerator<StepRow[]> {
  let rest = '';
  for await (const chunk of createBrotliDecompress().end(log).setEncoding('utf8')) {
    const [end, ...starts] = (chunk as string).split('\n');
    rest += end;
    for (const start of starts) {
      yield JSON.parse(rest);
      rest = start;
    }
  }
}
