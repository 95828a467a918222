import type { Refusal } from '@lairlands/core';
import { wrap } from 'comlink';
import { CODE_MISSING } from '../browser/loadCode.ts';
import { reloadOnce } from '../browser/reload.ts';
import type { Tasks } from './worker.ts';
import scriptUrl from './worker.ts?worker&url';

export type Task = keyof Tasks;
export type TaskInput<T extends Task> = Parameters<Tasks[T]>;
export type TaskResult<T extends Task> = Awaited<ReturnType<Tasks[T]>>;

/** A worker that is `unreachable` may answer another time. What is `unanswerable` stays so. */
type TaskReply<T extends Task> =
  { readonly ok: true; readonly result: TaskResult<T> } | Refusal<'unreachable' | 'unanswerable'>;

interface Thread {
  readonly remote: { [T in Task]: (...input: TaskInput<T>) => Promise<TaskResult<T>> };
  /** Each ends a task that is still open. */
  readonly waiting: Set<(refusal: Refusal<'unreachable'>) => void>;
}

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
    for (const end of started.waiting) end(CODE_MISSING);
    void reloadIfOutdated();
  });
  return started;
}

/** Does on a thread of its own whatever would stall the page. That starts when it is needed, and again after a failure. */
export function runInWorker<T extends Task>(task: T, ...input: TaskInput<T>): Promise<TaskReply<T>> {
  thread ??= start();
  const { remote, waiting } = thread;
  return new Promise((resolve) => {
    waiting.add(resolve);
    void remote[task](...input)
      .then(
        (result) => resolve({ ok: true, result }),
        () => resolve({ ok: false, code: 'unanswerable', message: 'The rules can make nothing of it.' }),
      )
      .finally(() => waiting.delete(resolve));
  });
}
