import { writeFile } from 'node:fs/promises';
import { HERO_KINDS } from '@lairlands/core/battle';
import { runAll } from '../runAll.ts';
import type { Settings } from '../settings.ts';
import { fitWorths } from './fitWorths.ts';

/** From the repository's root, where `pnpm balance` runs. */
const WORTHS_FILE = 'packages/bots/src/delve/worths.json';

/** Teaches the bots what each card is worth. Run it after any change to the Delve's numbers. */
export async function refit({ matches, seed }: Settings): Promise<void> {
  const trials = await runAll(
    'tryKits',
    HERO_KINDS.flatMap((hero) =>
      Array.from({ length: matches }, (_, index) => ({ seed: `${seed}/${index}`, hero })),
    ),
  );
  const worths = HERO_KINDS.map((kind) => [kind, fitWorths(trials.filter(({ hero }) => hero === kind))]);
  await writeFile(WORTHS_FILE, `${JSON.stringify(Object.fromEntries(worths), null, 2)}\n`);
  console.log(`Wrote ${WORTHS_FILE}.`);
}
