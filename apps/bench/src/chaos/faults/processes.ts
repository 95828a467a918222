import { spawnSync } from 'node:child_process';
import { findProgram, lookForProgram } from '../../rig/findProgram.ts';
import type { Program } from '../../rig/Program.ts';

/** Names the first of some tools that this machine lacks. */
export function lackOf(...tools: string[]): string | undefined {
  const missing = tools.find((tool) => !lookForProgram(tool));
  return missing && `${missing} is not on the PATH`;
}

export function pidOf({ child }: Program): number {
  if (!child.pid) throw new Error(`${child.spawnfile} has no process.`);
  return child.pid;
}

/** Each of PostgreSQL's children leads a process group of its own, so no one signal reaches them all. */
export function childrenOf(pid: number): number[] {
  const { stdout } = spawnSync(findProgram('pgrep', 'procps'), ['-P', String(pid)], { encoding: 'utf8' });
  return stdout.split('\n').filter(Boolean).map(Number);
}
