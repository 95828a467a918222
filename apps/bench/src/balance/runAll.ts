import { availableParallelism } from 'node:os';
import { showProgress } from '@lairlands/server/measure';
import { Piscina } from 'piscina';
import type * as jobs from './worker.ts';

type Jobs = typeof jobs;

/** Gives each task to the worker's function of that `name`, on all cores, and joins it with its result. */
export async function runAll<Name extends keyof Jobs, Task extends Parameters<Jobs[Name]>[0]>(
  name: Name,
  tasks: readonly Task[],
): Promise<(Task & ReturnType<Jobs[Name]>)[]> {
  const threads = availableParallelism();
  const pool = new Piscina<Task, ReturnType<Jobs[Name]>>({
    filename: new URL('worker.js', import.meta.url).href,
    name,
    minThreads: threads,
    maxThreads: threads,
  });
  let done = 0;
  const results = await Promise.all(
    tasks.map(async (task) => {
      const result = await pool.run(task);
      showProgress(++done, tasks.length);
      return { ...task, ...result };
    }),
  );
  await pool.destroy();
  return results;
}
