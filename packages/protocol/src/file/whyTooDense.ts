import type { Refusal } from '@lairlands/core';
import type { FileFault } from '../fileFaults.ts';
import { FILE_LIMITS } from '../limits.ts';
import { pastLimit } from './pastLimit.ts';

/** Counts no further than just past `most`. */
function countOf(marks: string, text: string, most: number): number {
  let count = 0;
  for (const mark of marks)
    for (let at = text.indexOf(mark); at >= 0 && count <= most; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** `JSON.parse` cannot be stopped, and makes gigabytes of a text that is all brackets, so they are counted first. */
export function whyTooDense(text: string): Refusal<FileFault> | undefined {
  const { brackets, colons, commas, steps, values } = FILE_LIMITS;
  const inAll = pastLimit({
    brackets: countOf('{[', text, brackets),
    colons: countOf(':', text, colons),
    commas: countOf(',', text, commas),
  });
  if (inAll) return inAll;
  // One vast object is the slowest thing to parse. Every step has this key, so no more than a step lies between two.
  const widest = text
    .split('"patch"', 2 * steps)
    .reduce((most, part) => Math.max(most, countOf(',', part, values)), 0);
  return pastLimit({ values: widest });
}
