import type { Answer } from '@lairlands/protocol';
import { type QueryKey, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { notify } from '../notify.ts';

/** Asks the server for a change, one at a time, and then reads afresh the queries under `queryKey`. */
export function useChange(queryKey: QueryKey): {
  busy: boolean;
  /** Whether it was made. A refusal is shown. */
  change: (ask: () => Promise<Answer>) => Promise<boolean>;
} {
  const queries = useQueryClient();
  const [busy, setBusy] = useState(false);
  const change = async (ask: () => Promise<Answer>): Promise<boolean> => {
    if (busy) return false;
    setBusy(true);
    const answer = await ask();
    if (!answer.ok) notify(answer.message);
    await queries.invalidateQueries({ queryKey });
    setBusy(false);
    return answer.ok;
  };
  return { busy, change };
}
