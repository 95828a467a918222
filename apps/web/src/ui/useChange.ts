import { type QueryKey, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import type { Reply } from '../api/reply.ts';
import { notify } from './notify.ts';

/** Says `done`, or why it was refused, and gives whether the change was made. */
type Change = (ask: () => Promise<Reply<unknown>>, done?: string) => Promise<boolean>;

/** Asks the server for a change, one at a time, and then reads afresh the queries under `queryKey`. */
export function useChange(queryKey: QueryKey): Change {
  const queries = useQueryClient();
  const busy = useRef(false);
  return async (ask, done) => {
    if (busy.current) return false;
    busy.current = true;
    const answer = await ask();
    const news = answer.ok ? done : answer.message;
    if (news) notify(news);
    await queries.invalidateQueries({ queryKey });
    busy.current = false;
    return answer.ok;
  };
}
