import { Client } from '@lairlands/client';
import { cpuPerCommand, inTurn, openLanes } from '../Lane.ts';
import { compare, enoughFor, type Figures, type Setting } from '../Setting.ts';
import type { Subject } from '../Subject.ts';
import { idleScript } from '../scripts.ts';
import { copyOf } from '../stock.ts';
import { hunt } from './heap.ts';

const MATCHES = 200;
const COMMANDS = 40;
const STORED = 100_000;
const GUESTS_OF_STORED = 10_000;
const RECORD_MATCHES = 6000;
const LOBBY_REQUESTS = 200;

/** The last seven rounds of a match against its first seven, on one server. */
export async function late(setting: Setting): Promise<Figures> {
  const scripts = [0, 1, 2, 3].map((serial) => idleScript(serial));
  const commands = enoughFor(COMMANDS);
  const plansFrom = (step: number): ReturnType<Setting['plan']> =>
    setting.plan(scripts, setting.size(MATCHES), commands, () => 1, step);
  const [earlyPlans, latePlans] = [plansFrom(2), plansFrom((scripts[0]?.commits.length ?? 0) - commands - 2)];
  const game = await setting.game(await setting.store([...earlyPlans, ...latePlans]));
  const [earlyLanes, lateLanes] = [await openLanes(game, earlyPlans), await openLanes(game, latePlans)];
  const [lateCpuRatio] = await compare(
    () => cpuPerCommand(game, lateLanes, COMMANDS),
    () => cpuPerCommand(game, earlyLanes, COMMANDS),
  );
  await game.close();
  return { lateCpuRatio };
}

/** A store with 100,000 finished Hunts against one with none. Both have the same live Conquests. */
export async function stored(setting: Setting): Promise<Figures> {
  const plans = setting.plan(
    setting.scripts('conquest'),
    setting.size(MATCHES),
    enoughFor(COMMANDS),
    () => 1,
  );
  const hunts = setting.scripts('hunt');
  const past = Array.from(
    { length: setting.size(STORED) },
    (_, serial) => hunts[serial % hunts.length],
  ).flatMap((script, serial) =>
    script ? copyOf(script, script.commits.length - 1, `past ${serial % GUESTS_OF_STORED}`) : [],
  );
  const [fullStore, emptyStore] = [await setting.store(plans, past), await setting.store(plans)];

  const startMs = async (store: string): Promise<number> => {
    const began = performance.now();
    const game = await setting.game(store);
    const ms = performance.now() - began;
    await game.close();
    return ms;
  };
  const [storedStartRatio, storedStartMs] = await compare(
    () => startMs(fullStore),
    () => startMs(emptyStore),
  );

  const [full, empty] = [await setting.game(fullStore), await setting.game(emptyStore)];
  const [fullLanes, emptyLanes] = [await openLanes(full, plans), await openLanes(empty, plans)];
  const [storedCpuRatio] = await compare(
    () => cpuPerCommand(full, fullLanes, COMMANDS),
    () => cpuPerCommand(empty, emptyLanes, COMMANDS),
  );

  const headers = { authorization: `Bearer ${plans[0]?.copies[0]?.guests[0]}` };
  const lobby = (game: Subject): Promise<number> =>
    game.cpuPer(async () => {
      const ask = async (): Promise<void> => {
        if (!(await (await fetch(`${game.url}/api/lobby`, { headers })).text()).startsWith('{"ok":true'))
          game.errors++;
      };
      return (await inTurn(Array(setting.size(LOBBY_REQUESTS)).fill(0), ask, 10)).length;
    });
  const [storedLobbyRatio, lobbyCpuUs] = await compare(
    () => lobby(full),
    () => lobby(empty),
  );
  await Promise.all([full.close(), empty.close()]);
  return { storedCpuRatio, storedLobbyRatio, lobbyCpuUs, storedStartRatio, storedStartMs };
}

/** The record of a guest with 6,000 matches against that of a guest with 20. */
export async function record(setting: Setting): Promise<Figures> {
  const game = await setting.game(await setting.store([]));
  const [veteran, novice] = [new Client({ url: game.url }), new Client({ url: game.url })];
  await inTurn([...Array(setting.size(RECORD_MATCHES)).fill(veteran), ...Array(20).fill(novice)], hunt, 20);
  const cpuOf = (client: Client): Promise<number> =>
    game.cpuPer(async () => {
      const answers = await inTurn(Array(200).fill(0), () => client.record(), 10);
      game.errors += answers.filter(({ ok }) => !ok).length;
      return answers.length;
    });
  const [recordCpuRatio, recordCpuUs] = await compare(
    () => cpuOf(veteran),
    () => cpuOf(novice),
  );
  for (const client of [veteran, novice]) client.close();
  await game.close();
  return { recordCpuRatio, recordCpuUs };
}
