import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { clusterRig } from './clusterRig.ts';
import { loneRig } from './loneRig.ts';
import { runChaos } from './runChaos.ts';

const USAGE = `pnpm chaos [options]

  --seed TEXT      Fixes the players' choices and the faults (default: chaos)
  --matches N      How many are played at once, up to 200 (default: 50)
  --kills N        How often a server gets SIGKILL, up to 200 (default: 25)
  --cluster        Runs three nodes, and restarts PostgreSQL and Redis too. Both must be installed
  --break-saving   Takes answered steps out of the store, to show that the run can fail
  --json           Prints the counts as JSON`;

function countIn(name: string, text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 200) return Number(text);
  throw new Error(`--${name} must be a number from 1 to 200, not ${JSON.stringify(text)}.`);
}

async function main(): Promise<number> {
  const { values } = parseArgs({
    args: process.argv.slice(2).filter((arg) => arg !== '--'),
    options: {
      seed: { type: 'string', default: 'chaos' },
      matches: { type: 'string', default: '50' },
      kills: { type: 'string', default: '25' },
      'break-saving': { type: 'boolean', default: false },
      cluster: { type: 'boolean' },
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const plan = {
    seed: values.seed,
    matches: countIn('matches', values.matches),
    kills: countIn('kills', values.kills),
    breakSaving: values['break-saving'],
  };
  const folder = mkdtempSync(join(tmpdir(), 'lairlands-chaos-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const rig = await (values.cluster ? clusterRig(folder) : loneRig(folder));
  const report = await runChaos(rig, plan).finally(() => rig.close());

  const failed = report.lost + report.doubled + report.diverged + report.unfinished + report.crashes > 0;
  const lines = Object.entries(report).map(([name, value]) => `${name.padEnd(11)} ${JSON.stringify(value)}`);
  console.log(values.json ? JSON.stringify(report) : [...lines, failed ? 'FAILED' : 'Passed'].join('\n'));
  return failed ? 1 : 0;
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
main().then(process.exit, (error: Error) => {
  console.error(error.message);
  process.exit(2);
});
