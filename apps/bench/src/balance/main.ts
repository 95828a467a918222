import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { measure } from './measure.ts';
import type { Bout, Result } from './playBout.ts';
import { asJson, asTable } from './report.ts';
import { schedule } from './schedule.ts';
import { readSettings, type Settings, USAGE } from './settings.ts';

const BAR_WIDTH = 30;

/** Redraws one line on a terminal, and writes a line for each tenth anywhere else. */
function showProgress(done: number, total: number): void {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] ${done}/${total} matches`;
  const tenths = (count: number): number => Math.floor((10 * count) / total);
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
  else if (tenths(done) > tenths(done - 1)) process.stderr.write(`${bar}\n`);
}

async function run(settings: Settings): Promise<void> {
  const threads = availableParallelism();
  const pool = new Piscina<Bout, Result>({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
  const bouts = schedule(settings);
  let done = 0;
  const played = await Promise.all(
    bouts.map(async (bout) => {
      const result = await pool.run(bout);
      showProgress(++done, bouts.length);
      return { ...bout, ...result };
    }),
  );
  await pool.destroy();
  const measures = measure(played);
  console.log(settings.json ? JSON.stringify(asJson(measures), null, 2) : asTable(measures));
}

function settingsOrQuit(): Settings {
  try {
    return readSettings(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    return process.exit(2);
  }
}

const settings = settingsOrQuit();
if (settings.help) console.log(USAGE);
else await run(settings);
