import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { orThrow, refusalCodeOf } from '../api/reply.ts';
import type { Task, TaskInput, TaskResult } from './runInWorker.ts';
import { runInWorker } from './runInWorker.ts';

let last: Promise<unknown> = Promise.resolve();

/** The worker cannot take a question back, so each waits here, and one that no screen wants any more is not asked. */
function inTurn<Answer>(signal: AbortSignal, ask: () => Promise<Answer>): Promise<Answer> {
  const asked = last.then(() => {
    signal.throwIfAborted();
    return ask();
  });
  last = asked.catch(() => {});
  return asked;
}

/** The worker's answer to a small question, once it has come. With no question, the last answer stays, as `stale`. */
export function useWorkerResult<T extends Task>(
  task: T,
  input: TaskInput<T> | undefined,
): { answer?: TaskResult<T>; stale: boolean } {
  const { data, isPlaceholderData } = useQuery({
    queryKey: ['worker', task, input],
    queryFn: input
      ? ({ signal }) => inTurn(signal, () => orThrow<{ result: TaskResult<T> }>(runInWorker(task, ...input)))
      : skipToken,
    placeholderData: keepPreviousData,
    staleTime: 'static',
    // Odds have no button of their own, so they ask again by themselves, after a wait that doubles.
    // A position that these rules do not know, from an old match, simply has none.
    retry: (_, error) => refusalCodeOf(error) === 'unreachable',
  });
  return { answer: data?.result, stale: !input || !data || isPlaceholderData };
}
