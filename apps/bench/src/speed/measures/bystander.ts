import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Program } from '../../rig/Program.ts';
import { openLanes } from '../Lane.ts';
import { type Figures, quantile, type Setting } from '../Setting.ts';
import { idleScript } from '../scripts.ts';
import { copyOf } from '../stock.ts';

const COMMANDS = 500;
const PAUSE_MS = 20;
/** Over 10,000 steps in 30 rounds. */
const ORDERS_PER_TURN = 168;
const NOSY = 3;
const NOSY_MAIN = fileURLToPath(new URL('nosy.js', import.meta.url));

/** How long one player waits for answers while others fetch and watch a very long match as fast as they can. */
export async function bystander(setting: Setting): Promise<Figures> {
  const script = idleScript(0, ORDERS_PER_TURN);
  const long = copyOf(script, script.commits.length - 1, 'long');
  const commands = setting.size(COMMANDS);
  const plans = setting.plan(setting.scripts('conquest'), 1, 2 * commands, () => 0);
  const game = await setting.game(await setting.store(plans, [long]));
  const [lane] = await openLanes(game, plans);
  const waits = async (): Promise<number[]> => {
    await lane?.prepare(commands);
    const all = [];
    while (all.length < commands) {
      await sleep(PAUSE_MS);
      const began = performance.now();
      await lane?.play(1);
      all.push(performance.now() - began);
    }
    return all;
  };
  const quiet = await waits();

  // They run in a process of their own, since reading their answers would hold up the player here.
  const nosy = new Program(
    [process.execPath, NOSY_MAIN, game.url, long.id, long.guests[0] ?? '', String(NOSY)],
    /asking/,
  );
  await nosy.start();
  const busy = await waits();
  await nosy.stop();
  await game.close();
  if (nosy.crashes > 0) throw new Error(`The crowd failed.\n${nosy.output}`);
  return {
    bystanderQuietP90Ms: quantile(quiet, 0.9),
    bystanderP90Ms: quantile(busy, 0.9),
    bystanderWorstMs: quantile(busy, 1),
  };
}
