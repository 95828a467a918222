import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@lairlands/client';
import { SECOND } from '@lairlands/core';
import type { Figures, Setting } from '../Setting.ts';

const HUNTERS = 50;
/** Long enough for a finished match to leave the server's memory. */
const SETTLE_MS = 4 * SECOND;

export async function hunt(client: Client): Promise<void> {
  const created = await client.createMatch({ mode: 'hunt', listed: true });
  const watched = created.ok ? await client.watch<'hunt'>(created.match) : created;
  if (!watched.ok) throw new Error(watched.message);
  const { table } = watched;
  await table.pick({ hero: 'warrior', name: 'Rowan' });
  while (!table.state.view.outcome) {
    const answer = await table.order({ type: 'attack' });
    if (!answer.ok) throw new Error(answer.message);
  }
  table.leave();
}

/** Whole Hunts as a browser plays them: created, watched, fought and left. */
export async function heap(setting: Setting): Promise<Figures> {
  const game = await setting.game(await setting.store([]));
  const clients = Array.from({ length: setting.size(HUNTERS) }, () => new Client({ url: game.url }));
  let begun = 0;
  const heapAfter = async (hunts: number): Promise<number> => {
    const play = async (client: Client): Promise<void> => {
      while (begun < hunts) {
        begun++;
        await hunt(client);
      }
    };
    await Promise.all(clients.map(play));
    await sleep(SETTLE_MS);
    return (await game.read(true)).heapMB;
  };
  const [heapEarlyMB, heapLateMB] = [
    await heapAfter(setting.size(1000)),
    await heapAfter(setting.size(10_000)),
  ];
  for (const client of clients) client.close();
  await game.close();
  return { heapRatio: heapLateMB / heapEarlyMB, heapEarlyMB, heapLateMB };
}
