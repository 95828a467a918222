import type { Refusal } from '@lairlands/core';
import { wrap } from 'comlink';
import { reloadOnce } from '../api/connection.ts';
import type { Analyst } from './worker.ts';
import scriptUrl from './worker.ts?worker&url';

export type Task = keyof Analyst;
export type Question<T extends Task> = Parameters<Analyst[T]>;
export type Finding<T extends Task> = Awaited<ReturnType<Analyst[T]>>;

/** An analyst that is `unreachable` may answer another time. What is `unanswerable` stays so. */
type Analysis<T extends Task> =
  { readonly ok: true; readonly finding: Finding<T> } | Refusal<'unreachable' | 'unanswerable'>;

interface Thread {
  readonly remote: { [T in Task]: (...question: Question<T>) => Promise<Finding<T>> };
  /** Each ends a question that is still open. */
  readonly waiting: Set<(refusal: Refusal<'unreachable'>) => void>;
}

const UNREACHABLE = {
  ok: false,
  code: 'unreachable',
  message: 'A part of the game did not arrive. Check your connection and try again.',
} as const;

let thread: Thread | undefined;

/** The script is gone when the server has a newer build than this tab. Any other failure is no cause to reload. */
async function reloadIfOutdated(): Promise<void> {
  const response = await fetch(scriptUrl, { method: 'HEAD' }).catch(() => undefined);
  if (response?.status === 404) reloadOnce();
}

function start(): Thread {
  const worker = new Worker(scriptUrl, { type: 'module' });
  const started: Thread = { remote: wrap(worker) as unknown as Thread['remote'], waiting: new Set() };
  worker.addEventListener('error', () => {
    worker.terminate();
    thread = undefined;
    for (const end of started.waiting) end(UNREACHABLE);
    void reloadIfOutdated();
  });
  return started;
}

/** Does on a thread of its own whatever would stall the page. That starts when it is needed, and again after a failure. */
export function analyse<T extends Task>(task: T, ...question: Question<T>): Promise<Analysis<T>> {
  thread ??= start();
  const { remote, waiting } = thread;
  return new Promise((resolve) => {
    waiting.add(resolve);
    void remote[task](...question)
      .then(
        (finding) => resolve({ ok: true, finding }),
        () => resolve({ ok: false, code: 'unanswerable', message: 'The rules can make nothing of it.' }),
      )
      .finally(() => waiting.delete(resolve));
  });
}
