import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import { reloadOnce } from '../connection.ts';
import type { Analyst } from './worker.ts';

type Task = keyof Analyst;
type Remote = { [T in Task]: (...question: Parameters<Analyst[T]>) => Promise<ReturnType<Analyst[T]>> };

let remote: Remote | undefined;

/** Does on a thread of its own whatever would stall the page. It starts when it is first needed. */
export function analyst(): Remote {
  if (!remote) {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    // Its script is gone when the server has a newer build than this tab.
    worker.addEventListener('error', () => navigator.onLine && reloadOnce());
    remote = wrap(worker) as unknown as Remote;
  }
  return remote;
}

/** The analyst's answer to a small question, once it has come. With no question, the last answer stays, as `stale`. */
export function useAnalyst<T extends Task>(
  task: T,
  question: Parameters<Analyst[T]> | undefined,
): { answer?: ReturnType<Analyst[T]>; stale: boolean } {
  const asked = question && JSON.stringify(question);
  const [last, setLast] = useState<{ asked?: string; answer?: ReturnType<Analyst[T]> }>({});
  useEffect(() => {
    if (!asked) return undefined;
    let wanted = true;
    const ask: (...question: Parameters<Analyst[T]>) => Promise<ReturnType<Analyst[T]>> = analyst()[task];
    // A position that these rules do not know, from an old match, simply has no odds.
    ask(...JSON.parse(asked)).then(
      (answer) => wanted && setLast({ asked, answer }),
      () => wanted && setLast({ asked }),
    );
    return () => {
      wanted = false;
    };
  }, [task, asked]);
  return { answer: last.answer, stale: !asked || last.asked !== asked };
}
