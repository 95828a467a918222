import { SECOND } from '@lairlands/core';
import { useEffect, useState } from 'react';
import { analyse, type Finding, type Question, type Task } from './runInWorker.ts';

/** Odds have no button of their own, so they ask again by themselves, after a wait that doubles. */
const RETRY_MS = { first: SECOND, most: 30 * SECOND };

/** The analyst's answer to a small question, once it has come. With no question, the last answer stays, as `stale`. */
export function useAnalyst<T extends Task>(
  task: T,
  question: Question<T> | undefined,
): { answer?: Finding<T>; stale: boolean } {
  const asked = question && JSON.stringify(question);
  const [last, setLast] = useState<{ asked?: string; answer?: Finding<T> }>({});
  useEffect(() => {
    if (!asked) return undefined;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async (wait: number): Promise<void> => {
      const analysis = await analyse(task, ...(JSON.parse(asked) as Question<T>));
      if (!wanted) return;
      // A position that these rules do not know, from an old match, simply has no odds.
      setLast({ asked, answer: analysis.ok ? analysis.finding : undefined });
      if (!analysis.ok && analysis.code === 'unreachable')
        timer = setTimeout(ask, wait, Math.min(2 * wait, RETRY_MS.most));
    };
    void ask(RETRY_MS.first);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [task, asked]);
  return { answer: last.answer, stale: !asked || last.asked !== asked };
}
