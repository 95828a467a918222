import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type * as jobs from './worker.ts';

type Jobs = typeof jobs;

const BAR_WIDTH = 30;

/** Redraws one line on a terminal, and writes a line for each tenth anywhere else. */
function showProgress(done: number, total: number): void {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] ${done}/${total} matches`;
  const tenths = (count: number): number => Math.floor((10 * count) / total);
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
  else if (tenths(done) > tenths(done - 1)) process.stderr.write(`${bar}\n`);
}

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
