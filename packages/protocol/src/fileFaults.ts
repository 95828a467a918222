import type { Refusal } from '@lairlands/core';

export const FILE_FAULTS = {
  empty: 'That file is empty.',
  oversized: 'That file is too large: it holds more than any match can.',
  cutOff: 'That file is cut off before its end. Download it again.',
  foreign: 'That is not a Lairlands match file.',
  newer: 'That file comes from a newer Lairlands than this one, which cannot open it.',
  damaged: 'That match file is damaged.',
} as const;

export type FileFault = keyof typeof FILE_FAULTS;

export function fault(code: FileFault, detail = ''): Refusal<FileFault> {
  return { ok: false, code, message: `${FILE_FAULTS[code]} ${detail}`.trim() };
}
