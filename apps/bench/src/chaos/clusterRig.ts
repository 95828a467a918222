import { setTimeout as sleep } from 'node:timers/promises';
import { oneOf } from '@lairlands/core';
import { openPostgres } from '@lairlands/server/store';
import { gameServer } from '../rig/gameServer.ts';
import { freePort } from '../rig/Program.ts';
import { postgres } from '../rig/postgres.ts';
import { redis } from '../rig/redis.ts';
import type { Rig } from './Rig.ts';

const NODES = 3;
/** What else goes down after each kill of a node, in turn. */
const OUTAGES = ['redis', 'postgres', undefined, undefined] as const;

/** Three nodes on one PostgreSQL and one Redis. */
export async function clusterRig(folder: string): Promise<Rig> {
  const stores = { postgres: await postgres(folder), redis: await redis(folder) };
  const ports = await Promise.all(Array.from({ length: NODES }, freePort));
  const nodes = ports.map((port) =>
    gameServer(port, { DATABASE_URL: stores.postgres.url, REDIS_URL: stores.redis.url }),
  );
  await Promise.all(nodes.map((node) => node.start()));
  return {
    nodes,
    ports,
    async strike(serial, dice, whileDown): Promise<string[]> {
      const node = oneOf(dice, nodes);
      await node.stop();
      await whileDown();
      await node.start();
      const outage = OUTAGES[serial % OUTAGES.length];
      if (!outage) return [];
      await stores[outage].program.stop();
      await sleep(dice.between(0, 4000));
      await stores[outage].program.start();
      return [outage];
    },
    openStore: () => openPostgres(stores.postgres.url, () => {}),
    async close(): Promise<void> {
      await Promise.all(
        [...nodes, stores.redis.program, stores.postgres.program].map((program) => program.stop()),
      );
    },
  };
}
