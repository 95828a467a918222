import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { conquest, cpuOf, spectators } from './measures/againstFloor.ts';
import { bystander } from './measures/bystander.ts';
import { cluster } from './measures/cluster.ts';
import { disk } from './measures/disk.ts';
import { late, record, stored } from './measures/growth.ts';
import { heap } from './measures/heap.ts';
import { soak } from './measures/soak.ts';
import { type Figures, Setting } from './Setting.ts';

const MEASURES: Record<string, (setting: Setting) => Promise<Figures>> = {
  hunt: cpuOf('hunt'),
  conquest,
  fog: cpuOf('fog'),
  duel: cpuOf('duel'),
  delve: cpuOf('delve'),
  spectators,
  late,
  stored,
  record,
  bystander,
  soak,
  heap,
  disk,
  cluster,
};

/** The most that each figure should be. */
const TARGETS: Figures = {
  huntCpuRatio: 2,
  conquestCpuRatio: 3,
  medianBytes: 400,
  spectatorCpuRatio: 1.5,
  lateCpuRatio: 1.25,
  storedCpuRatio: 1.25,
  storedLobbyRatio: 1.25,
  storedStartRatio: 1.25,
  recordCpuRatio: 1.25,
  bystanderP90Ms: 50,
  soakRssMB: 700,
  soakErrors: 0,
  soakP99Ratio: 2,
  conquestStoredKB: 40,
  clusterCpuRatio: 1.3,
  clusterReadsPerCommand: 0.2,
  heapRatio: 1.1,
};

const USAGE = `pnpm bench [options]

  --only LIST       Some of ${Object.keys(MEASURES).join(',')}
  --scale N         A share of the full size, up to 1, to try it out. Targets are for the full size
  --profile FOLDER  Writes a CPU profile of each game server there
  --json            Prints the figures as JSON`;

function lineOf([name, value]: [string, number]): string {
  const target = TARGETS[name];
  const verdict =
    target === undefined ? '' : `${value <= target ? 'meets' : 'MISSES'} the target of ${target}`;
  return `${name.padEnd(23)}${String(value).padStart(9)}  ${verdict}`.trimEnd();
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    args: process.argv.slice(2).filter((arg) => arg !== '--'),
    options: {
      only: { type: 'string' },
      scale: { type: 'string', default: '1' },
      profile: { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  const names = values.only?.split(',') ?? Object.keys(MEASURES);
  if (names.some((name) => !Object.hasOwn(MEASURES, name)))
    throw new Error(`--only takes some of ${Object.keys(MEASURES).join(',')}.`);
  const scale = Number(values.scale);
  if (!(scale > 0 && scale <= 1)) throw new Error('--scale must be above 0 and at most 1.');

  const folder = mkdtempSync(join(tmpdir(), 'lairlands-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const setting = new Setting(folder, scale, values.profile && resolve(values.profile));
  const figures: Figures = {};
  for (const name of names) {
    console.error(`Measuring ${name}…`);
    for (const [figure, value] of Object.entries((await MEASURES[name]?.(setting)) ?? {}))
      figures[figure] = Number(value.toFixed(value < 100 ? 2 : 0));
  }
  console.log(values.json ? JSON.stringify(figures) : Object.entries(figures).map(lineOf).join('\n'));
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
main().then(
  () => process.exit(0),
  (error: Error) => {
    console.error(error.message);
    process.exit(2);
  },
);
