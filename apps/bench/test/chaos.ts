import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Report } from '../src/chaos/Report.ts';
import { lookForProgram } from '../src/rig/findProgram.ts';

const MAIN = fileURLToPath(new URL('../dist/chaos/main.js', import.meta.url));
// A tournament's breathers would take longer than all the rest.
const SHORT = ['--json', '--matches', '4', '--clubs', '0', '--turns', '12'];

export interface Run extends Report {
  readonly status: number;
  readonly stderr: string;
}

export const CLEAN = {
  status: 0,
  crashes: 0,
  lost: 0,
  doubled: 0,
  misled: 0,
  diverged: 0,
  unfinished: 0,
  shortfall: 0,
};

/** What to expect of a fault that needs these tools. Without them it is skipped. */
export function given(tools: string[], expected: object): object {
  return tools.every((tool) => lookForProgram(tool)) ? expected : {};
}

/** A short run of the built command. */
export function chaos(flags: string[], env: NodeJS.ProcessEnv = process.env): Promise<Run> {
  return new Promise((resolve) => {
    execFile(process.execPath, [MAIN, ...SHORT, ...flags], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stderr, ...JSON.parse(stdout || '{}') }),
    );
  });
}
