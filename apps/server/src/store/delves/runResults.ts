import { type Run, summaryOf } from '@lairlands/core/delve';
import type { RunResult } from '@lairlands/protocol';
import type { ResultColumns } from './DelveTables.ts';

export function resultColumns(match: string, run: Run): ResultColumns {
  const { score, rooms, rounds } = summaryOf(run);
  return { match_id: match, score, rooms, rounds, won: run.result === 'won' ? 1 : 0 };
}

export function resultOf({ match_id, score, rooms, rounds, won }: ResultColumns): RunResult {
  return { match: match_id, score, rooms, rounds, won: won === 1 };
}
