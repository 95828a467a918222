import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clusterRig } from './clusterRig.ts';
import { loneRig } from './loneRig.ts';
import { failuresIn } from './Report.ts';
import { readOptions, USAGE } from './readOptions.ts';
import { runChaos } from './runChaos.ts';

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lairlands-chaos-'));
  process.on('exit', () => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // Windows keeps a file that is still open, which is no reason to change the verdict.
      console.error(`Could not remove ${folder}.`);
    }
  });
  return folder;
}

async function main(): Promise<number> {
  const { plan, bundle, cluster, json, help } = readOptions(process.argv.slice(2));
  if (help) {
    console.log(USAGE);
    return 0;
  }
  const rig = await (cluster ? clusterRig : loneRig)(temporaryFolder(), bundle);
  const report = await runChaos(rig, plan).finally(() => rig.close());

  for (const [name, reason] of Object.entries(report.skipped)) console.error(`Skipped ${name}: ${reason}.`);
  const failures = failuresIn(report);
  const lines = Object.entries(report).map(([name, value]) => `${name.padEnd(12)} ${JSON.stringify(value)}`);
  const verdict = failures.length > 0 ? `FAILED: ${failures.join(', ')}` : 'Passed';
  console.log(json ? JSON.stringify(report) : [...lines, verdict].join('\n'));
  return failures.length > 0 ? 1 : 0;
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
main().then(process.exit, (error: Error) => {
  console.error(error.message);
  process.exit(2);
});
