import { LIMITS } from './limits.ts';

export const FILE_FAULTS = {
  empty: 'That file is empty.',
  oversized: `That file is too large: a match file has at most ${LIMITS.fileBytes / 1e6} MB.`,
  cutOff: 'That file is cut off before its end. Download it again.',
  foreign: 'That is not a Lairlands match file.',
  newer: 'That file comes from a newer Lairlands than this one, which cannot open it.',
  damaged: 'That match file is damaged.',
} as const;

export type FileFault = keyof typeof FILE_FAULTS;
