import { readFile, writeFile } from 'node:fs/promises';
import { modelOf, type Weights } from '@lairlands/show/fitting';
import { runAll } from '../runAll.ts';
import type { Settings } from '../settings.ts';
import { fitWeights } from './fitWeights.ts';
import { scheduleFixtures } from './scheduleFixtures.ts';

/** From the repository's root, where `pnpm balance` runs. */
const WEIGHTS_FILE = 'packages/show/src/chances/weights.json';

/** The models that were not played for keep their weights. */
export async function refitChances(settings: Settings): Promise<void> {
  const models: Record<string, Weights> = JSON.parse(await readFile(WEIGHTS_FILE, 'utf8'));
  const matches = await runAll('sampleMatch', scheduleFixtures(settings));
  for (const model of new Set(matches.map(modelOf)))
    models[model] = fitWeights(matches.flatMap((match) => (modelOf(match) === model ? match.episodes : [])));
  // A weight's knots go on one line, as the formatter wants them.
  const text = JSON.stringify(models, null, 2).replace(
    /\[[^\]]*\]/g,
    (knots) => `[${JSON.parse(knots).join(', ')}]`,
  );
  await writeFile(WEIGHTS_FILE, `${text}\n`);
  console.log(`Wrote ${WEIGHTS_FILE}.`);
}
