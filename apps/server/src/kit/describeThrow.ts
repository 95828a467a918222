import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';

/** Our own files, which are all in the folder of the bundle. */
const OURS = new URL(import.meta.url.replace(/(kit\/)?[^/]*$/, '')).href;
const FRAME = /^\s+at (?:.*?\()?(?:async )?((?:file:|\/|[A-Z]:\\).*?):(\d+:\d+)\)?$/gm;
const LONGEST = 300;

/** Any value, on one short line. */
export function show(value: unknown): string {
  const text = inspect(value, { breakLength: Infinity, compact: true, maxArrayLength: 2 });
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** The innermost place of a stack that is in the author's code, as `bot.js:3:7`. */
export function placeIn(stack: string): string | undefined {
  const [, file, line] = [...stack.matchAll(FRAME)].find(([, each]) => !each?.startsWith(OURS)) ?? [];
  return file && `${relative('.', file.startsWith('file:') ? fileURLToPath(file) : file)}:${line}`;
}

/** "threw at bot.js:3:7: TypeError: …" */
export function describeThrow(thrown: unknown): string {
  if (!(thrown instanceof Error)) return `threw ${show(thrown)}`;
  const place = placeIn(thrown.stack ?? '');
  return `threw${place ? ` at ${place}` : ''}: ${thrown.name}: ${thrown.message}`;
}
