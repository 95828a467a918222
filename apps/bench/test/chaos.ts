import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../dist/chaos/main.js', import.meta.url));

/** A short run of the built command. */
export function chaos(...flags) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [MAIN, '--json', '--matches', '6', '--kills', '3', ...flags],
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stderr, ...JSON.parse(stdout || '{}') }),
    );
  });
}
