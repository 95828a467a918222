import { openPostgres } from '@lairlands/server/store';
import { gameServer } from '../rig/gameServer.ts';
import { freePort } from '../rig/Program.ts';
import { postgres } from '../rig/postgres.ts';
import { redis } from '../rig/redis.ts';
import { freeze } from './faults/freeze.ts';
import { fullDiskUnderPostgres } from './faults/fullDisk.ts';
import { postgresLock } from './faults/heldLock.ts';
import { restart } from './faults/restart.ts';
import { PACK_AT_ONCE, type Rig } from './Rig.ts';

const NODES = 3;

/** Three nodes on one PostgreSQL and one Redis. */
export async function clusterRig(folder: string, bundle: string): Promise<Rig> {
  const database = await postgres(folder);
  const relay = await redis(folder);
  const ports = await Promise.all(Array.from({ length: NODES }, freePort));
  const nodes = ports.map((port) =>
    gameServer(port, { DATABASE_URL: database.url, REDIS_URL: relay.url, ...PACK_AT_ONCE }, [], bundle),
  );
  await Promise.all(nodes.map((node) => node.start()));
  return {
    nodes,
    ports,
    faults: [
      restart('redisRestart', relay.program),
      restart('postgresRestart', database.program),
      postgresLock(database.url),
      fullDiskUnderPostgres(database.program),
      freeze(database.program),
    ],
    openStore: () => openPostgres(database.url, () => {}),
    async close(): Promise<void> {
      await Promise.all([...nodes, relay.program, database.program].map((program) => program.stop()));
    },
  };
}
