import { isPlayable, type Refusal } from '@lairlands/core';
import { FILE_FORMAT, fileVersionOf, type MatchFile } from '@lairlands/core/replay';
import { z } from 'zod';
import { pastLimit } from './file/pastLimit.ts';
import { whyTooDense } from './file/whyTooDense.ts';
import { whyMisshapen, whyUnplayable } from './file/whyUnplayable.ts';
import { type FileFault, fault } from './fileFaults.ts';

export type FileRead = { readonly ok: true; readonly file: MatchFile } | Refusal<FileFault>;

/** A file that is shorter than this may have been cut off before it could name its format. */
const HEAD_LENGTH = 48;
/** The last patch, its step, the steps and the file all close. */
const WHOLE_END = /\}[\s,]*\}[\s,]*\][\s,]*\}$/;

const headSchema = z.object({
  format: z.literal(FILE_FORMAT),
  version: z.unknown().optional(),
  opening: z.object({ from: z.unknown().optional() }).catch({}),
});
const fileSchema = z.object({
  match: z.string().max(64),
  opening: z.object({ mode: z.string(), rules: z.int().min(1) }),
  steps: z.custom(Array.isArray),
});

function looksLikeOurs(text: string): boolean {
  return (
    text.startsWith('{') && (text.length < HEAD_LENGTH || /"(lairlands-match|opening|steps)"/.test(text))
  );
}

export function readMatchFile(given: string): FileRead {
  const tooLong = pastLimit({ characters: given.length });
  if (tooLong) return tooLong;
  // This takes off a byte order mark too.
  const text = given.trim();
  if (text === '') return fault('empty');
  if (!looksLikeOurs(text)) return fault('foreign');
  const tooDense = whyTooDense(text);
  if (tooDense) return tooDense;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return WHOLE_END.test(text.slice(-200)) ? fault('damaged', 'It is not valid JSON.') : fault('cutOff');
  }
  const head = headSchema.safeParse(json);
  if (!head.success) return fault('foreign');
  const expected = fileVersionOf(head.data.opening);
  if (typeof head.data.version === 'number' && head.data.version > expected) return fault('newer');
  const misshapen =
    whyMisshapen(z.literal(expected), head.data.version, 'version') ?? whyMisshapen(fileSchema, json);
  if (misshapen) return misshapen;

  // Any other field has not been measured, so it stays behind.
  const { format, version, match, opening, steps } = json as MatchFile;
  const file = { format, version, match, opening, steps };
  if (!isPlayable(opening)) return fault('newer');
  return pastLimit({ steps: steps.length }) ?? whyUnplayable(file) ?? { ok: true, file };
}
